# A Job cannot be changed. This one removes itself ten minutes after it ends, and the next apply
# makes it anew. To apply sooner: kubectl -n forecourt delete job migrate --ignore-not-found
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
spec:
  ttlSecondsAfterFinished: 600
  template:
    metadata:
      labels: { app: migrate, tier: tool }
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: app
          image: forecourt
          args: [migrate]
          envFrom:
            - configMapRef: { name: forecourt-defaults }
            - configMapRef: { name: forecourt }
          env:
            - name: MONGO_URL
              valueFrom: { secretKeyRef: { name: forecourt, key: MONGO_URL } }
          resources:
            requests: { cpu: 100m, memory: 256Mi }
            limits: { memory: 1Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
