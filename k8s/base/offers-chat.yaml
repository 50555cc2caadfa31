apiVersion: apps/v1
kind: Deployment
metadata:
  name: offers-chat
  labels: { tier: service }
spec:
  selector:
    matchLabels: { app: offers-chat }
  template:
    metadata:
      labels: { app: offers-chat, tier: service }
    spec:
      containers:
        - name: app
          args: [serve, offers-chat]
          env:
            - name: INTERNAL_TOKEN
              valueFrom: { secretKeyRef: { name: forecourt, key: OFFERS_CHAT_TOKEN } }
            - name: SMTP_URL
              valueFrom: { secretKeyRef: { name: forecourt, key: SMTP_URL } }
