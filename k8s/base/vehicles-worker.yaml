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
---
apiVersion: v1
kind: Service
metadata:
  name: vehicles-worker
spec:
  selector: { app: vehicles-worker }
  ports:
    - { name: internal, port: 3001 }
