# Encrypts gRPC between services. The secret `greenroom-mesh-tls` holds ca.crt, and tls.crt and tls.key for the
# DNS name `greenroom`, valid for both server and client use.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - target: { kind: Deployment }
    patch: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: every
      spec:
        template:
          spec:
            containers:
              - name: main
                env:
                  - { name: GREENROOM_TLS_DIR, value: /etc/greenroom/tls }
                volumeMounts:
                  - { name: mesh-tls, mountPath: /etc/greenroom/tls, readOnly: true }
            volumes:
              - name: mesh-tls
                secret: { secretName: greenroom-mesh-tls, defaultMode: 0440 }
