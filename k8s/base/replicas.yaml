# Headless, so that a name stands for every ready pod and the caller chooses among them.
apiVersion: v1
kind: Service
metadata:
  name: auth-replicas
spec:
  clusterIP: None
  selector: { app: auth }
  ports:
    - { name: api, port: 3000 }
    - { name: internal, port: 3001 }
---
apiVersion: v1
kind: Service
metadata:
  name: vehicles-replicas
spec:
  clusterIP: None
  selector: { app: vehicles }
  ports:
    - { name: api, port: 3000 }
    - { name: internal, port: 3001 }
---
apiVersion: v1
kind: Service
metadata:
  name: offers-chat-replicas
spec:
  clusterIP: None
  selector: { app: offers-chat }
  ports:
    - { name: api, port: 3000 }
    - { name: internal, port: 3001 }
---
apiVersion: v1
kind: Service
metadata:
  name: subscriptions-replicas
spec:
  clusterIP: None
  selector: { app: subscriptions }
  ports:
    - { name: api, port: 3000 }
    - { name: internal, port: 3001 }
---
apiVersion: v1
kind: Service
metadata:
  name: vehicles-worker-replicas
spec:
  clusterIP: None
  selector: { app: vehicles-worker }
  ports:
    - { name: internal, port: 3001 }
---
apiVersion: v1
kind: Service
metadata:
  name: vehicles-search-replicas
spec:
  clusterIP: None
  selector: { app: vehicles-search }
  ports:
    - { name: api, port: 3000 }
    - { name: internal, port: 3001 }
