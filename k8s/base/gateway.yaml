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
      labels: { app: gateway, tier: gateway }
    spec:
      terminationGracePeriodSeconds: 70
      containers:
        - name: app
          args: [serve, gateway]
          # It serves on until load balancers have forgotten it, and then has 30 s to drain.
          lifecycle:
            preStop:
              exec: { command: [sleep, '40'] }
          env:
            - name: REDIS_URL
              valueFrom: { secretKeyRef: { name: forecourt, key: REDIS_URL } }
          startupProbe:
            httpGet: { path: /health/live, port: 3000 }
            periodSeconds: 2
            failureThreshold: 30
          # Not /health/ready: with one service down, the gateway still serves all the rest.
          readinessProbe:
            httpGet: { path: /health/live, port: 3000 }
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet: { path: /health/live, port: 3000 }
            timeoutSeconds: 5
            failureThreshold: 6
---
apiVersion: v1
kind: Service
metadata:
  name: gateway
spec:
  selector: { app: gateway }
  ports:
    - { name: http, port: 3000 }
