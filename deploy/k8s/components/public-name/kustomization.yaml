# Copies the host out of GREENROOM_PUBLIC_URL, so that an overlay states its name once.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
configMapGenerator:
  - name: greenroom
    behavior: merge
    literals:
      - GREENROOM_ALLOWED_HOSTS=["greenroom.example"]
replacements:
  - source:
      kind: ConfigMap
      name: greenroom
      fieldPath: data.GREENROOM_PUBLIC_URL
      options: { delimiter: /, index: 2 }
    targets:
      - select: { kind: Ingress }
        fieldPaths: [spec.tls.0.hosts.0, spec.rules.0.host]
      - select: { kind: ConfigMap, name: greenroom }
        fieldPaths: [data.GREENROOM_ALLOWED_HOSTS]
        options: { delimiter: '"', index: 1 }
