# Copy this folder and put in your own image, address and sender.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: forecourt
resources:
  - ../base
  - ingress.yaml
images:
  - { name: forecourt, newName: images.example.com/forecourt, newTag: 0.1.0 }
configMapGenerator:
  - name: forecourt
    literals:
      - PUBLIC_URL=https://cars.example.com
      - MAIL_FROM=cars@example.com
      - TRUSTED_PROXIES=1
