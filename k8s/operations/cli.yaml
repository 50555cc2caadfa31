# A place to run doctor, restore and the operator commands. Scale it to 1, exec into it, and scale
# it back to 0, since it holds the volume that the nightly backup needs.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cli
  labels: { tier: tool }
spec:
  replicas: 0
  strategy: { type: Recreate }
  selector:
    matchLabels: { app: cli }
  template:
    metadata:
      labels: { app: cli, tier: tool }
    spec:
      terminationGracePeriodSeconds: 1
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
          command: [sleep, infinity]
          envFrom:
            - configMapRef: { name: forecourt-defaults }
            - configMapRef: { name: forecourt }
          env:
            - name: INTERNAL_TOKEN
              valueFrom: { secretKeyRef: { name: forecourt, key: CLI_TOKEN } }
            - name: MONGO_URL
              valueFrom: { secretKeyRef: { name: forecourt, key: MONGO_URL } }
            - name: REDIS_URL
              valueFrom: { secretKeyRef: { name: forecourt, key: REDIS_URL } }
            - name: ENCRYPTION_KEY
              valueFrom: { secretKeyRef: { name: forecourt, key: ENCRYPTION_KEY } }
            - name: SMTP_URL
              valueFrom: { secretKeyRef: { name: forecourt, key: SMTP_URL } }
            - name: AWS_ACCESS_KEY_ID
              valueFrom:
                { secretKeyRef: { name: forecourt, key: AWS_ACCESS_KEY_ID, optional: true } }
            - name: AWS_SECRET_ACCESS_KEY
              valueFrom:
                { secretKeyRef: { name: forecourt, key: AWS_SECRET_ACCESS_KEY, optional: true } }
            - name: STRIPE_SECRET_KEY
              valueFrom:
                { secretKeyRef: { name: forecourt, key: STRIPE_SECRET_KEY, optional: true } }
            - name: STRIPE_WEBHOOK_SECRET
              valueFrom:
                { secretKeyRef: { name: forecourt, key: STRIPE_WEBHOOK_SECRET, optional: true } }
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
