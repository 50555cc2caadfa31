# One of everything, with MongoDB, Redis and photos in the cluster. Copy this folder and put in
# your own image, address and sender. Add the lines of stores.env to the Secret.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: forecourt
resources:
  - ../base
  - ingress.yaml
  - mongodb.yaml
  - redis.yaml
  - network-policies.yaml
components:
  - ../operations
  - ../shared-uploads
images:
  - { name: forecourt, newName: images.example.com/forecourt, newTag: 0.1.0 }
configMapGenerator:
  - name: forecourt
    literals:
      - PUBLIC_URL=https://cars.example.com
      - MAIL_FROM=cars@example.com
      - TRUSTED_PROXIES=1
      - BACKUP_KEEP_DAYS=2
patches:
  - path: uploads.yaml
