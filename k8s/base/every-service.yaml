# What the four services and the worker have in common.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: every-service
spec:
  template:
    spec:
      containers:
        - name: app
          env:
            - name: MONGO_URL
              valueFrom: { secretKeyRef: { name: forecourt, key: MONGO_URL } }
            - name: REDIS_URL
              valueFrom: { secretKeyRef: { name: forecourt, key: REDIS_URL } }
            - name: JWT_PUBLIC_KEY
              valueFrom: { secretKeyRef: { name: forecourt, key: JWT_PUBLIC_KEY } }
            - name: ENCRYPTION_KEY
              valueFrom: { secretKeyRef: { name: forecourt, key: ENCRYPTION_KEY } }
            - name: INTERNAL_TOKEN_HASHES
              valueFrom: { secretKeyRef: { name: forecourt, key: INTERNAL_TOKEN_HASHES } }
          # Five minutes for migrations, which run before a process listens.
          startupProbe:
            httpGet: { path: /health/live, port: 3001 }
            periodSeconds: 2
            failureThreshold: 150
          # Not /health/ready: a process that has lost Redis still serves nearly everything.
          readinessProbe:
            httpGet: { path: /health/live, port: 3001 }
          livenessProbe:
            httpGet: { path: /health/live, port: 3001 }
