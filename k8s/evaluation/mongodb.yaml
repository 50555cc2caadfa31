# One member with no login: only the network policy guards it.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: mongodb
spec:
  serviceName: mongodb
  selector:
    matchLabels: { app: mongodb }
  template:
    metadata:
      labels: { app: mongodb }
    spec:
      terminationGracePeriodSeconds: 60
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        runAsGroup: 999
        fsGroup: 999
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: mongodb
          image: mongo:8.0
          args: [--replSet, rs0, --bind_ip_all, --quiet, --wiredTigerCacheSizeGB, '1']
          env:
            - { name: HOME, value: /tmp }
            # With the image's own value, MongoDB 8 does not run on Linux 6.19 to 7.0.13.
            - { name: GLIBC_TUNABLES, value: glibc.pthread.rseq=1 }
          # Transactions need a replica set, so this also initiates one. Clients connect directly,
          # which lets the member have a name that needs no DNS.
          startupProbe:
            exec:
              command:
                - mongosh
                - --quiet
                - --eval
                - >-
                  try { rs.status() } catch { rs.initiate({ _id: 'rs0', members: [{ _id: 0, host: 'localhost:27017' }] }) };
                  quit(db.hello().isWritablePrimary ? 0 : 1)
            periodSeconds: 5
            timeoutSeconds: 15
            failureThreshold: 60
          readinessProbe:
            tcpSocket: { port: 27017 }
          livenessProbe:
            tcpSocket: { port: 27017 }
          resources:
            requests: { cpu: 250m, memory: 1Gi }
            limits: { memory: 3Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: data, mountPath: /data/db }
            - { name: tmp, mountPath: /tmp }
      volumes:
        - { name: tmp, emptyDir: {} }
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: { storage: 10Gi }
---
apiVersion: v1
kind: Service
metadata:
  name: mongodb
spec:
  clusterIP: None
  selector: { app: mongodb }
  ports:
    - { name: mongodb, port: 27017 }
