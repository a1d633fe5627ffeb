# Local models are downloaded once, by whichever pod starts first.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: models
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests: { storage: 12Gi }
