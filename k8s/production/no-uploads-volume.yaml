# With photos in S3, vehicles needs no volume, and so can run on several nodes.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: vehicles
spec:
  template:
    spec:
      containers:
        - name: app
          volumeMounts:
            - { mountPath: /uploads, $patch: delete }
      volumes:
        - { name: uploads, $patch: delete }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: uploads
$patch: delete
