# What the evaluation and production overlays add to the base. It is kept apart because the
# policies close the whole namespace, which an overlay of your own must choose to do.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - namespace.yaml
  - network-policies.yaml
  - disruption-budgets.yaml
  - migrate.yaml
  - backup.yaml
  - cli.yaml
