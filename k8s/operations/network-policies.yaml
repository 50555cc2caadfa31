# Nothing in or out of any pod in the namespace, but what the others allow.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: default-deny
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
---
# To any address, since a cluster may answer from a cache on each node.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: dns
spec:
  podSelector: {}
  policyTypes: [Egress]
  egress:
    - ports: [{ port: 53, protocol: UDP }, { port: 53, protocol: TCP }]
---
# Add a `from` that names your ingress controller, so that no other pod can pose as the proxy.
# Outwards it reaches the services and a trace collector (4318).
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: gateway
spec:
  podSelector: { matchLabels: { tier: gateway } }
  policyTypes: [Ingress, Egress]
  ingress:
    - ports: [{ port: 3000 }]
  egress:
    - to: [{ podSelector: { matchLabels: { tier: service } } }]
      ports: [{ port: 3000 }, { port: 3001 }]
    - ports: [{ port: 4318 }]
---
# Only the gateway reaches an API. The internal port also takes calls from services and tools.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: services
spec:
  podSelector: { matchLabels: { tier: service } }
  policyTypes: [Ingress]
  ingress:
    - from: [{ podSelector: { matchLabels: { tier: gateway } } }]
      ports: [{ port: 3000 }, { port: 3001 }]
    - from:
        - podSelector: { matchLabels: { tier: service } }
        - podSelector: { matchLabels: { app: cli } }
      ports: [{ port: 3001 }]
---
# What services and tools may call. Add the port of a server of yours that has a private address.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: outbound
spec:
  podSelector:
    matchExpressions: [{ key: tier, operator: In, values: [service, tool] }]
  policyTypes: [Egress]
  egress:
    - to: [{ podSelector: { matchLabels: { tier: service } } }]
      ports: [{ port: 3001 }]
    # MongoDB, mail, S3 and a trace collector, wherever they are.
    - ports:
        - { port: 27017 }
        - { port: 25 }
        - { port: 465 }
        - { port: 587 }
        - { port: 443 }
        - { port: 4318 }
---
# One policy for all that use Redis, so that the gateway reaches it whenever `doctor` does.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: redis-and-internet
spec:
  podSelector:
    matchExpressions: [{ key: tier, operator: In, values: [gateway, service, tool] }]
  policyTypes: [Egress]
  egress:
    # The ports of Redis itself and of its usual hosts. Add yours if it has a private address.
    - ports: [{ port: 6378 }, { port: 6379 }, { port: 6380 }, { port: 10000 }, { port: 25061 }]
    # A hosted Redis, feeds, photos and webhooks are on any port of a public address.
    - to:
        - ipBlock:
            cidr: 0.0.0.0/0
            except: [10.0.0.0/8, 100.64.0.0/10, 169.254.0.0/16, 172.16.0.0/12, 192.168.0.0/16]
        - ipBlock: { cidr: '2000::/3' }
---
# For a Prometheus in the namespace `monitoring`.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: metrics
spec:
  podSelector:
    matchExpressions: [{ key: tier, operator: In, values: [gateway, service] }]
  policyTypes: [Ingress]
  ingress:
    - from:
        - namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: monitoring } }
      ports: [{ port: 3001 }]
