apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: forecourt
spec:
  tls:
    - { hosts: [cars.example.com], secretName: forecourt-tls }
  rules:
    - host: cars.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: { name: gateway, port: { name: http } }
