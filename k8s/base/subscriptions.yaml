apiVersion: apps/v1
kind: Deployment
metadata:
  name: subscriptions
  labels: { tier: service }
spec:
  selector:
    matchLabels: { app: subscriptions }
  template:
    metadata:
      labels: { app: subscriptions, tier: service }
    spec:
      containers:
        - name: app
          args: [serve, subscriptions]
          env:
            - name: INTERNAL_TOKEN
              valueFrom: { secretKeyRef: { name: forecourt, key: SUBSCRIPTIONS_TOKEN } }
            - name: STRIPE_SECRET_KEY
              valueFrom:
                secretKeyRef: { name: forecourt, key: STRIPE_SECRET_KEY, optional: true }
            - name: STRIPE_WEBHOOK_SECRET
              valueFrom:
                secretKeyRef: { name: forecourt, key: STRIPE_WEBHOOK_SECRET, optional: true }
