# For photos on a volume instead of S3. The worker copies feed photos, so it mounts the volume of
# vehicles too.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - path: worker-volume.yaml
  - path: same-node.yaml
    target: { kind: Deployment, name: 'vehicles|vehicles-worker' }
