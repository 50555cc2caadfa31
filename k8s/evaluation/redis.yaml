# No volume: whatever Redis holds is rebuilt from MongoDB.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: redis
spec:
  # Two at once would split the processes between them.
  strategy: { type: Recreate }
  selector:
    matchLabels: { app: redis }
  template:
    metadata:
      labels: { app: redis }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        runAsGroup: 999
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: redis
          image: redis:7
          args: [redis-server, --save, '', --maxmemory-policy, noeviction]
          readinessProbe:
            exec: { command: [redis-cli, ping] }
          livenessProbe:
            tcpSocket: { port: 6379 }
          resources:
            requests: { cpu: 50m, memory: 64Mi }
            limits: { memory: 512Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
---
apiVersion: v1
kind: Service
metadata:
  name: redis
spec:
  selector: { app: redis }
  ports:
    - { name: redis, port: 6379 }
