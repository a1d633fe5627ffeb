# For stores that you run elsewhere: a MongoDB replica set, Redis with Sentinel or Cluster, a RabbitMQ cluster.
# The secret `greenroom` points at them; secrets.env.example shows its keys.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: greenroom
resources:
  - ../../base
components:
  - ../../components/public-name
  # - ../../components/mutual-tls
  # - ../../components/backlog-scaling
images:
  - { name: greenroom, newName: registry.example/greenroom, newTag: 0.1.0 }
configMapGenerator:
  - name: greenroom
    behavior: merge
    literals:
      - GREENROOM_PUBLIC_URL=https://interview.example.edu
      # Where the ingress controller's pods have their addresses.
      - GREENROOM_TRUSTED_PROXIES=["10.244.0.0/16"]
