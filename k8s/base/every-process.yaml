# What the Deployments of all processes have in common.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: every-process
spec:
  template:
    metadata:
      annotations:
        prometheus.io/scrape: 'true'
        prometheus.io/port: '3001'
        prometheus.io/path: /metrics
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        fsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: app
          image: forecourt
          ports:
            - { name: internal, containerPort: 3001 }
          # The later one wins.
          envFrom:
            - configMapRef: { name: forecourt-defaults }
            - configMapRef: { name: forecourt }
          env:
            - name: OTEL_EXPORTER_OTLP_HEADERS
              valueFrom:
                secretKeyRef: { name: forecourt, key: OTEL_EXPORTER_OTLP_HEADERS, optional: true }
          resources:
            requests: { cpu: 100m, memory: 256Mi }
            # Decoding a HEIC photo of 100 megapixels takes 1.2 GB for some seconds, and the search
            # catalog 0.5 kB for each vehicle on sale.
            limits: { memory: 2Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
      volumes:
        - { name: tmp, emptyDir: {} }
