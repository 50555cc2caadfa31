# Backups include the photos, whose volume can be mounted on one node at a time.
apiVersion: batch/v1
kind: CronJob
metadata:
  name: backup
spec:
  jobTemplate:
    spec:
      template:
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                - labelSelector: { matchLabels: { app: vehicles } }
                  topologyKey: kubernetes.io/hostname
          containers:
            - name: app
              volumeMounts:
                - { name: uploads, mountPath: /uploads }
          volumes:
            - name: uploads
              persistentVolumeClaim: { claimName: uploads }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cli
spec:
  template:
    spec:
      # Only preferred, since vehicles is stopped for a restore.
      affinity:
        podAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              podAffinityTerm:
                labelSelector: { matchLabels: { app: vehicles } }
                topologyKey: kubernetes.io/hostname
      containers:
        - name: app
          volumeMounts:
            - { name: uploads, mountPath: /uploads }
      volumes:
        - name: uploads
          persistentVolumeClaim: { claimName: uploads }
