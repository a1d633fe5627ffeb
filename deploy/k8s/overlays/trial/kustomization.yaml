# Everything on one node, with one copy of each service and store.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: greenroom
resources:
  - ../../base
  - mongodb.yaml
  - rabbitmq.yaml
  - redis.yaml
components:
  - ../../components/public-name
images:
  - { name: greenroom, newTag: 0.1.0 }
configMapGenerator:
  - name: greenroom
    behavior: merge
    literals:
      - GREENROOM_PUBLIC_URL=https://greenroom.localhost
      - GREENROOM_TRUSTED_PROXIES=["10.244.0.0/16"]
      - GREENROOM_REPLICAS=1
patches:
  - path: every-store.yaml
    target: { kind: StatefulSet }
  - target: { kind: HorizontalPodAutoscaler }
    patch: |
      - { op: replace, path: /spec/minReplicas, value: 1 }
      - { op: replace, path: /spec/maxReplicas, value: 1 }
  - target: { kind: Deployment }
    patch: |
      - { op: replace, path: /spec/template/spec/containers/0/resources/requests/cpu, value: 100m }
  - target: { kind: PersistentVolumeClaim }
    patch: |
      - { op: replace, path: /spec/accessModes, value: [ReadWriteOnce] }
