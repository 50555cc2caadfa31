# `kubectl kustomize k8s/example` in the first release. A cluster may still hold these objects.
apiVersion: v1
data:
  MAIL_FROM: cars@example.com
  PUBLIC_URL: https://cars.example.com
  TRUSTED_PROXIES: '1'
kind: ConfigMap
metadata:
  name: forecourt-5kgk68h64b
  namespace: forecourt
---
apiVersion: v1
kind: Service
metadata:
  name: auth
  namespace: forecourt
spec:
  ports:
    - name: api
      port: 3000
    - name: internal
      port: 3001
  selector:
    app: auth
---
apiVersion: v1
kind: Service
metadata:
  name: gateway
  namespace: forecourt
spec:
  ports:
    - name: http
      port: 3000
  selector:
    app: gateway
---
apiVersion: v1
kind: Service
metadata:
  name: offers-chat
  namespace: forecourt
spec:
  ports:
    - name: api
      port: 3000
    - name: internal
      port: 3001
  selector:
    app: offers-chat
---
apiVersion: v1
kind: Service
metadata:
  name: subscriptions
  namespace: forecourt
spec:
  ports:
    - name: api
      port: 3000
    - name: internal
      port: 3001
  selector:
    app: subscriptions
---
apiVersion: v1
kind: Service
metadata:
  name: vehicles
  namespace: forecourt
spec:
  ports:
    - name: api
      port: 3000
    - name: internal
      port: 3001
  selector:
    app: vehicles
---
apiVersion: v1
kind: Service
metadata:
  name: vehicles-worker
  namespace: forecourt
spec:
  ports:
    - name: internal
      port: 3001
  selector:
    app: vehicles-worker
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: uploads
  namespace: forecourt
spec:
  accessModes:
    - ReadWriteOnce
  resources:
    requests:
      storage: 20Gi
---
apiVersion: apps/v1
kind: Deployment
metadata:
  labels:
    tier: service
  name: auth
  namespace: forecourt
spec:
  selector:
    matchLabels:
      app: auth
  strategy:
    type: Recreate
  template:
    metadata:
      labels:
        app: auth
    spec:
      automountServiceAccountToken: false
      containers:
        - args:
            - serve
            - auth
          env:
            - name: MONGO_URL
              valueFrom:
                secretKeyRef:
                  key: MONGO_URL
                  name: forecourt
            - name: REDIS_URL
              valueFrom:
                secretKeyRef:
                  key: REDIS_URL
                  name: forecourt
            - name: JWT_PUBLIC_KEY
              valueFrom:
                secretKeyRef:
                  key: JWT_PUBLIC_KEY
                  name: forecourt
            - name: ENCRYPTION_KEY
              valueFrom:
                secretKeyRef:
                  key: ENCRYPTION_KEY
                  name: forecourt
            - name: INTERNAL_TOKEN_HASHES
              valueFrom:
                secretKeyRef:
                  key: INTERNAL_TOKEN_HASHES
                  name: forecourt
            - name: INTERNAL_TOKEN
              valueFrom:
                secretKeyRef:
                  key: AUTH_TOKEN
                  name: forecourt
            - name: JWT_PRIVATE_KEY
              valueFrom:
                secretKeyRef:
                  key: JWT_PRIVATE_KEY
                  name: forecourt
            - name: SMTP_URL
              valueFrom:
                secretKeyRef:
                  key: SMTP_URL
                  name: forecourt
            - name: GEOCODING_API_KEY
              valueFrom:
                secretKeyRef:
                  key: GEOCODING_API_KEY
                  name: forecourt
                  optional: true
          envFrom:
            - configMapRef:
                name: forecourt-5kgk68h64b
          image: images.example.com/forecourt:0.1.0
          livenessProbe:
            httpGet:
              path: /health/live
              port: 3001
          name: app
          readinessProbe:
            httpGet:
              path: /health/live
              port: 3001
          resources:
            limits:
              memory: 1Gi
            requests:
              cpu: 100m
              memory: 256Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
          startupProbe:
            failureThreshold: 150
            httpGet:
              path: /health/live
              port: 3001
            periodSeconds: 2
      enableServiceLinks: false
      securityContext:
        fsGroup: 1000
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
---
apiVersion: apps/v1
kind: Deployment
metadata:
  labels:
    tier: gateway
  name: gateway
  namespace: forecourt
spec:
  selector:
    matchLabels:
      app: gateway
  template:
    metadata:
      labels:
        app: gateway
    spec:
      automountServiceAccountToken: false
      containers:
        - args:
            - serve
            - gateway
          env:
            - name: REDIS_URL
              valueFrom:
                secretKeyRef:
                  key: REDIS_URL
                  name: forecourt
          envFrom:
            - configMapRef:
                name: forecourt-5kgk68h64b
          image: images.example.com/forecourt:0.1.0
          livenessProbe:
            httpGet:
              path: /health/live
              port: 3000
          name: app
          readinessProbe:
            httpGet:
              path: /health/live
              port: 3000
          resources:
            limits:
              memory: 1Gi
            requests:
              cpu: 100m
              memory: 256Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
      enableServiceLinks: false
      securityContext:
        fsGroup: 1000
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
---
apiVersion: apps/v1
kind: Deployment
metadata:
  labels:
    tier: service
  name: offers-chat
  namespace: forecourt
spec:
  replicas: 1
  selector:
    matchLabels:
      app: offers-chat
  strategy:
    type: Recreate
  template:
    metadata:
      labels:
        app: offers-chat
    spec:
      automountServiceAccountToken: false
      containers:
        - args:
            - serve
            - offers-chat
          env:
            - name: MONGO_URL
              valueFrom:
                secretKeyRef:
                  key: MONGO_URL
                  name: forecourt
            - name: REDIS_URL
              valueFrom:
                secretKeyRef:
                  key: REDIS_URL
                  name: forecourt
            - name: JWT_PUBLIC_KEY
              valueFrom:
                secretKeyRef:
                  key: JWT_PUBLIC_KEY
                  name: forecourt
            - name: ENCRYPTION_KEY
              valueFrom:
                secretKeyRef:
                  key: ENCRYPTION_KEY
                  name: forecourt
            - name: INTERNAL_TOKEN_HASHES
              valueFrom:
                secretKeyRef:
                  key: INTERNAL_TOKEN_HASHES
                  name: forecourt
            - name: INTERNAL_TOKEN
              valueFrom:
                secretKeyRef:
                  key: OFFERS_CHAT_TOKEN
                  name: forecourt
            - name: SMTP_URL
              valueFrom:
                secretKeyRef:
                  key: SMTP_URL
                  name: forecourt
          envFrom:
            - configMapRef:
                name: forecourt-5kgk68h64b
          image: images.example.com/forecourt:0.1.0
          livenessProbe:
            httpGet:
              path: /health/live
              port: 3001
          name: app
          readinessProbe:
            httpGet:
              path: /health/live
              port: 3001
          resources:
            limits:
              memory: 1Gi
            requests:
              cpu: 100m
              memory: 256Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
          startupProbe:
            failureThreshold: 150
            httpGet:
              path: /health/live
              port: 3001
            periodSeconds: 2
      enableServiceLinks: false
      securityContext:
        fsGroup: 1000
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
---
apiVersion: apps/v1
kind: Deployment
metadata:
  labels:
    tier: service
  name: subscriptions
  namespace: forecourt
spec:
  selector:
    matchLabels:
      app: subscriptions
  template:
    metadata:
      labels:
        app: subscriptions
    spec:
      automountServiceAccountToken: false
      containers:
        - args:
            - serve
            - subscriptions
          env:
            - name: MONGO_URL
              valueFrom:
                secretKeyRef:
                  key: MONGO_URL
                  name: forecourt
            - name: REDIS_URL
              valueFrom:
                secretKeyRef:
                  key: REDIS_URL
                  name: forecourt
            - name: JWT_PUBLIC_KEY
              valueFrom:
                secretKeyRef:
                  key: JWT_PUBLIC_KEY
                  name: forecourt
            - name: ENCRYPTION_KEY
              valueFrom:
                secretKeyRef:
                  key: ENCRYPTION_KEY
                  name: forecourt
            - name: INTERNAL_TOKEN_HASHES
              valueFrom:
                secretKeyRef:
                  key: INTERNAL_TOKEN_HASHES
                  name: forecourt
            - name: INTERNAL_TOKEN
              valueFrom:
                secretKeyRef:
                  key: SUBSCRIPTIONS_TOKEN
                  name: forecourt
          envFrom:
            - configMapRef:
                name: forecourt-5kgk68h64b
          image: images.example.com/forecourt:0.1.0
          livenessProbe:
            httpGet:
              path: /health/live
              port: 3001
          name: app
          readinessProbe:
            httpGet:
              path: /health/live
              port: 3001
          resources:
            limits:
              memory: 1Gi
            requests:
              cpu: 100m
              memory: 256Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
          startupProbe:
            failureThreshold: 150
            httpGet:
              path: /health/live
              port: 3001
            periodSeconds: 2
      enableServiceLinks: false
      securityContext:
        fsGroup: 1000
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
---
apiVersion: apps/v1
kind: Deployment
metadata:
  labels:
    tier: service
  name: vehicles
  namespace: forecourt
spec:
  selector:
    matchLabels:
      app: vehicles
  strategy:
    type: Recreate
  template:
    metadata:
      labels:
        app: vehicles
    spec:
      automountServiceAccountToken: false
      containers:
        - args:
            - serve
            - vehicles
          env:
            - name: MONGO_URL
              valueFrom:
                secretKeyRef:
                  key: MONGO_URL
                  name: forecourt
            - name: REDIS_URL
              valueFrom:
                secretKeyRef:
                  key: REDIS_URL
                  name: forecourt
            - name: JWT_PUBLIC_KEY
              valueFrom:
                secretKeyRef:
                  key: JWT_PUBLIC_KEY
                  name: forecourt
            - name: ENCRYPTION_KEY
              valueFrom:
                secretKeyRef:
                  key: ENCRYPTION_KEY
                  name: forecourt
            - name: INTERNAL_TOKEN_HASHES
              valueFrom:
                secretKeyRef:
                  key: INTERNAL_TOKEN_HASHES
                  name: forecourt
            - name: INTERNAL_TOKEN
              valueFrom:
                secretKeyRef:
                  key: VEHICLES_TOKEN
                  name: forecourt
            - name: AWS_ACCESS_KEY_ID
              valueFrom:
                secretKeyRef:
                  key: AWS_ACCESS_KEY_ID
                  name: forecourt
                  optional: true
            - name: AWS_SECRET_ACCESS_KEY
              valueFrom:
                secretKeyRef:
                  key: AWS_SECRET_ACCESS_KEY
                  name: forecourt
                  optional: true
            - name: VIN_PROVIDER_KEY
              valueFrom:
                secretKeyRef:
                  key: VIN_PROVIDER_KEY
                  name: forecourt
                  optional: true
          envFrom:
            - configMapRef:
                name: forecourt-5kgk68h64b
          image: images.example.com/forecourt:0.1.0
          livenessProbe:
            httpGet:
              path: /health/live
              port: 3001
          name: app
          readinessProbe:
            httpGet:
              path: /health/live
              port: 3001
          resources:
            limits:
              memory: 1Gi
            requests:
              cpu: 100m
              memory: 256Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
          startupProbe:
            failureThreshold: 150
            httpGet:
              path: /health/live
              port: 3001
            periodSeconds: 2
          volumeMounts:
            - mountPath: /uploads
              name: uploads
      enableServiceLinks: false
      securityContext:
        fsGroup: 1000
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      volumes:
        - name: uploads
          persistentVolumeClaim:
            claimName: uploads
---
apiVersion: apps/v1
kind: Deployment
metadata:
  labels:
    tier: service
  name: vehicles-worker
  namespace: forecourt
spec:
  selector:
    matchLabels:
      app: vehicles-worker
  strategy:
    type: Recreate
  template:
    metadata:
      labels:
        app: vehicles-worker
    spec:
      automountServiceAccountToken: false
      containers:
        - args:
            - serve
            - vehicles-worker
          env:
            - name: MONGO_URL
              valueFrom:
                secretKeyRef:
                  key: MONGO_URL
                  name: forecourt
            - name: REDIS_URL
              valueFrom:
                secretKeyRef:
                  key: REDIS_URL
                  name: forecourt
            - name: JWT_PUBLIC_KEY
              valueFrom:
                secretKeyRef:
                  key: JWT_PUBLIC_KEY
                  name: forecourt
            - name: ENCRYPTION_KEY
              valueFrom:
                secretKeyRef:
                  key: ENCRYPTION_KEY
                  name: forecourt
            - name: INTERNAL_TOKEN_HASHES
              valueFrom:
                secretKeyRef:
                  key: INTERNAL_TOKEN_HASHES
                  name: forecourt
            - name: INTERNAL_TOKEN
              valueFrom:
                secretKeyRef:
                  key: VEHICLES_TOKEN
                  name: forecourt
          envFrom:
            - configMapRef:
                name: forecourt-5kgk68h64b
          image: images.example.com/forecourt:0.1.0
          livenessProbe:
            httpGet:
              path: /health/live
              port: 3001
          name: app
          readinessProbe:
            httpGet:
              path: /health/live
              port: 3001
          resources:
            limits:
              memory: 1Gi
            requests:
              cpu: 100m
              memory: 256Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
          startupProbe:
            failureThreshold: 150
            httpGet:
              path: /health/live
              port: 3001
            periodSeconds: 2
      enableServiceLinks: false
      securityContext:
        fsGroup: 1000
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: forecourt
  namespace: forecourt
spec:
  rules:
    - host: cars.example.com
      http:
        paths:
          - backend:
              service:
                name: gateway
                port:
                  name: http
            path: /
            pathType: Prefix
  tls:
    - hosts:
        - cars.example.com
      secretName: forecourt-tls
