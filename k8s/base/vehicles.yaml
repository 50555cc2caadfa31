apiVersion: apps/v1
kind: Deployment
metadata:
  name: vehicles
  labels: { tier: service }
spec:
  # Its volume can be mounted on one node at a time.
  strategy: { type: Recreate }
  selector:
    matchLabels: { app: vehicles }
  template:
    metadata:
      labels: { app: vehicles, tier: service }
    spec:
      containers:
        - name: app
          args: [serve, vehicles]
          env:
            - name: INTERNAL_TOKEN
              valueFrom: { secretKeyRef: { name: forecourt, key: VEHICLES_TOKEN } }
            - name: AWS_ACCESS_KEY_ID
              valueFrom:
                { secretKeyRef: { name: forecourt, key: AWS_ACCESS_KEY_ID, optional: true } }
            - name: AWS_SECRET_ACCESS_KEY
              valueFrom:
                { secretKeyRef: { name: forecourt, key: AWS_SECRET_ACCESS_KEY, optional: true } }
            - name: VIN_PROVIDER_KEY
              valueFrom:
                { secretKeyRef: { name: forecourt, key: VIN_PROVIDER_KEY, optional: true } }
          volumeMounts:
            - { name: uploads, mountPath: /uploads }
      volumes:
        - name: uploads
          persistentVolumeClaim: { claimName: uploads }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: uploads
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: { storage: 20Gi }
