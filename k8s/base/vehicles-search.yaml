apiVersion: apps/v1
kind: Deployment
metadata:
  name: vehicles-search
  labels: { tier: service }
spec:
  selector:
    matchLabels: { app: vehicles-search }
  template:
    metadata:
      labels: { app: vehicles-search, tier: service }
    spec:
      containers:
        - name: app
          args: [serve, vehicles-search]
          env:
            - name: INTERNAL_TOKEN
              valueFrom: { secretKeyRef: { name: forecourt, key: VEHICLES_TOKEN } }
