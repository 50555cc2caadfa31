# Needs a ConfigMap and a Secret, both named forecourt. docs/kubernetes.md has the steps.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - gateway.yaml
  - auth.yaml
  - vehicles.yaml
  - vehicles-worker.yaml
  - vehicles-search.yaml
  - offers-chat.yaml
  - subscriptions.yaml
  - replicas.yaml
configMapGenerator:
  - name: forecourt-defaults
    literals:
      - METRICS_PORT=3001
      - AUTH_URL=http://auth-replicas:3000
      - VEHICLES_URL=http://vehicles-replicas:3000
      - VEHICLES_SEARCH_URL=http://vehicles-search-replicas:3000
      - OFFERS_CHAT_URL=http://offers-chat-replicas:3000
      - SUBSCRIPTIONS_URL=http://subscriptions-replicas:3000
      - AUTH_INTERNAL_URL=http://auth-replicas:3001
      - VEHICLES_INTERNAL_URL=http://vehicles-replicas:3001
      - OFFERS_CHAT_INTERNAL_URL=http://offers-chat-replicas:3001
      - SUBSCRIPTIONS_INTERNAL_URL=http://subscriptions-replicas:3001
      - VEHICLES_SEARCH_INTERNAL_URL=http://vehicles-search-replicas:3001
      - VEHICLES_WORKER_INTERNAL_URL=http://vehicles-worker-replicas:3001
patches:
  - path: every-process.yaml
    target: { kind: Deployment }
  - path: every-service.yaml
    target: { kind: Deployment, labelSelector: tier=service }
