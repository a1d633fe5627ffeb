apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - namespace.yaml
  - ingress.yaml
  - models.yaml
  - accounts.yaml
  - aigateway.yaml
  - asr.yaml
  - compensator.yaml
  - documents.yaml
  - examiner.yaml
  - gateway.yaml
  - interview.yaml
  - runtime.yaml
patches:
  - path: patches/every-pod.yaml
    target: { kind: Deployment }
  - path: patches/grpc.yaml
    target: { kind: Deployment, labelSelector: app.kubernetes.io/component=service }
  - path: patches/models.yaml
    target: { kind: Deployment, labelSelector: greenroom/models=true }
configMapGenerator:
  - name: greenroom
    literals:
      - GREENROOM_METRICS_PORT=9090
      - GREENROOM_HEALTH_PORT=50052
      - GREENROOM_CONNECTION_AGE_SECONDS=60
      - GREENROOM_REPLICAS=2
