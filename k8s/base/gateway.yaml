apiVersion: apps/v1
kind: Deployment
metadata:
  name: gateway
  labels: { tier: gateway }
spec:
  selector:
    matchLabels: { app: gateway }
  template:
    metadata:
      labels: { app: gateway }
    spec:
      containers:
        - name: app
          args: [serve, gateway]
          env:
            - name: REDIS_URL
              valueFrom: { secretKeyRef: { name: forecourt, key: REDIS_URL } }
          # Not /health/ready: with one service down, the gateway still serves all the rest.
          readinessProbe:
            httpGet: { path: /health/live, port: 3000 }
          livenessProbe:
            httpGet: { path: /health/live, port: 3000 }
---
apiVersion: v1
kind: Service
metadata:
  name: gateway
spec:
  selector: { app: gateway }
  ports:
    - { name: http, port: 3000 }
