apiVersion: apps/v1
kind: Deployment
metadata:
  name: models
spec:
  template:
    spec:
      initContainers:
        - name: prefetch
          image: greenroom
          args: [prefetch, --no-stores, --no-examiner]
          envFrom:
            - configMapRef: { name: greenroom }
          resources:
            requests: { cpu: 500m, memory: 1Gi }
            limits: { memory: 4Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: models, mountPath: /cache }
            - { name: tmp, mountPath: /tmp }
      containers:
        - name: main
          volumeMounts:
            - { name: models, mountPath: /cache }
      volumes:
        - name: models
          persistentVolumeClaim: { claimName: models }
