apiVersion: batch/v1
kind: CronJob
metadata:
  name: backup
spec:
  schedule: 17 3 * * *
  timeZone: Etc/UTC
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 2
      # A run that hangs would otherwise hold back every later one.
      activeDeadlineSeconds: 21600
      template:
        metadata:
          labels: { app: backup, tier: tool }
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
              args: [backup, /backups]
              envFrom:
                - configMapRef: { name: forecourt-defaults }
                - configMapRef: { name: forecourt }
              env:
                - name: MONGO_URL
                  valueFrom: { secretKeyRef: { name: forecourt, key: MONGO_URL } }
                - name: ENCRYPTION_KEY
                  valueFrom: { secretKeyRef: { name: forecourt, key: ENCRYPTION_KEY } }
                - name: AWS_ACCESS_KEY_ID
                  valueFrom:
                    { secretKeyRef: { name: forecourt, key: AWS_ACCESS_KEY_ID, optional: true } }
                - name: AWS_SECRET_ACCESS_KEY
                  valueFrom:
                    {
                      secretKeyRef: { name: forecourt, key: AWS_SECRET_ACCESS_KEY, optional: true },
                    }
              resources:
                requests: { cpu: 100m, memory: 256Mi }
                limits: { memory: 1Gi }
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities: { drop: [ALL] }
              volumeMounts:
                - { name: backups, mountPath: /backups }
          volumes:
            - name: backups
              persistentVolumeClaim: { claimName: backups }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: backups
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: { storage: 50Gi }
