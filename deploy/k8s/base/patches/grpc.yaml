apiVersion: apps/v1
kind: Deployment
metadata:
  name: grpc
spec:
  template:
    spec:
      containers:
        - name: main
          ports:
            - { name: grpc, containerPort: 50051 }
          readinessProbe:
            grpc: { port: 50052 }
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            grpc: { port: 50052, service: liveness }
            initialDelaySeconds: 30
            timeoutSeconds: 5
