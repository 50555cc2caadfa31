apiVersion: apps/v1
kind: Deployment
metadata:
  name: auth
  labels: { tier: service }
spec:
  selector:
    matchLabels: { app: auth }
  template:
    metadata:
      labels: { app: auth, tier: service }
    spec:
      containers:
        - name: app
          args: [serve, auth]
          env:
            - name: INTERNAL_TOKEN
              valueFrom: { secretKeyRef: { name: forecourt, key: AUTH_TOKEN } }
            - name: JWT_PRIVATE_KEY
              valueFrom: { secretKeyRef: { name: forecourt, key: JWT_PRIVATE_KEY } }
            - name: SMTP_URL
              valueFrom: { secretKeyRef: { name: forecourt, key: SMTP_URL } }
            - name: GEOCODING_API_KEY
              valueFrom:
                { secretKeyRef: { name: forecourt, key: GEOCODING_API_KEY, optional: true } }
