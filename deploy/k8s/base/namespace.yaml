apiVersion: v1
kind: Namespace
metadata:
  name: greenroom
  labels:
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/warn: restricted
---
# Selecting every pod shuts out all but the scraper and the callers that each service's own policy names.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: only-named-callers
spec:
  podSelector: {}
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: { greenroom/monitoring: "true" }
      ports:
        - port: 9090
