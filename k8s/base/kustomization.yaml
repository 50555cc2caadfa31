# Needs a ConfigMap and a Secret, both named forecourt. docs/operations.md has the steps.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - gateway.yaml
  - auth.yaml
  - vehicles.yaml
  - vehicles-worker.yaml
  - offers-chat.yaml
  - subscriptions.yaml
patches:
  - path: every-process.yaml
    target: { kind: Deployment }
  - path: every-service.yaml
    target: { kind: Deployment, labelSelector: tier=service }
