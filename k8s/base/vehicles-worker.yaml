# Unless photos are in S3, it also needs the component ../shared-uploads.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: vehicles-worker
  labels: { tier: service }
spec:
  selector:
    matchLabels: { app: vehicles-worker }
  template:
    metadata:
      labels: { app: vehicles-worker, tier: service }
    spec:
      containers:
        - name: app
          args: [serve, vehicles-worker]
          env:
            - name: INTERNAL_TOKEN
              valueFrom: { secretKeyRef: { name: forecourt, key: VEHICLES_TOKEN } }
            - name: AWS_ACCESS_KEY_ID
              valueFrom:
                { secretKeyRef: { name: forecourt, key: AWS_ACCESS_KEY_ID, optional: true } }
            - name: AWS_SECRET_ACCESS_KEY
              valueFrom:
                { secretKeyRef: { name: forecourt, key: AWS_SECRET_ACCESS_KEY, optional: true } }
