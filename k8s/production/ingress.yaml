apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: forecourt
  # Both NGINX controllers refuse a body of over 1 MB unless told. The largest upload is a car's
  # 100 photos of 20 MB, and the gateway and services hold every route to its own limit.
  annotations:
    nginx.ingress.kubernetes.io/proxy-body-size: 2048m
    nginx.ingress.kubernetes.io/proxy-request-buffering: 'off'
    nginx.org/client-max-body-size: 2048m
    nginx.org/websocket-services: gateway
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
