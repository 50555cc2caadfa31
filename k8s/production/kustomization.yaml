# Two or more of everything, on a managed MongoDB and Redis, with photos in S3. Copy this folder
# and put in your own image, address, sender and bucket.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: forecourt
resources:
  - ../base
  - ingress.yaml
  - autoscaling.yaml
components:
  - ../operations
images:
  - { name: forecourt, newName: images.example.com/forecourt, newTag: 0.1.0 }
configMapGenerator:
  - name: forecourt
    literals:
      - PUBLIC_URL=https://cars.example.com
      - MAIL_FROM=cars@example.com
      - TRUSTED_PROXIES=1
      - S3_BUCKET=cars-example-photos
      - S3_REGION=us-east-1
      - BACKUP_KEEP_DAYS=14
patches:
  - path: no-uploads-volume.yaml
  - path: every-process.yaml
    target: { kind: Deployment, labelSelector: 'tier in (gateway, service)' }
