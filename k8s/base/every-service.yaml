# What all processes but the gateway have in common.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: every-service
spec:
  # An old pod must not go on writing to a database that the new one has migrated.
  strategy: { type: Recreate }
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
          # Not /health/ready. Without Redis a process still serves nearly everything, and without
          # MongoDB all replicas are alike: they answer 503, and recover sooner if left in service.
          readinessProbe:
            httpGet: { path: /health/live, port: 3001 }
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet: { path: /health/live, port: 3001 }
            timeoutSeconds: 5
            failureThreshold: 6
