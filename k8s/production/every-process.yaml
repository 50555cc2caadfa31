# Pods are replaced one by one, so a release with a migration needs the services stopped first.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: every-process
spec:
  strategy:
    type: RollingUpdate
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  template:
    spec:
      terminationGracePeriodSeconds: 70
      containers:
        - name: app
          # A pod serves on until cached DNS answers have forgotten it, which commonly takes up to
          # 30 s. It then has 30 s to drain.
          lifecycle:
            preStop:
              exec: { command: [sleep, '40'] }
          # The autoscalers measure against this.
          resources:
            requests: { cpu: 500m }
