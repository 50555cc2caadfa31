# The volume can be mounted on one node at a time. The first of these pods may start on any node,
# since it matches its own rule, and the others join it there.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: same-node
spec:
  template:
    metadata:
      labels: { volume: uploads }
    spec:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector: { matchLabels: { volume: uploads } }
              topologyKey: kubernetes.io/hostname
