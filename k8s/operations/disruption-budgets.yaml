apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: gateway
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app: gateway }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: auth
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app: auth }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: vehicles
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app: vehicles }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: offers-chat
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app: offers-chat }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: subscriptions
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app: subscriptions }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: vehicles-worker
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app: vehicles-worker }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: vehicles-search
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app: vehicles-search }
