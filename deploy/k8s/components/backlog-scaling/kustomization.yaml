# Adds parsers and compensators while their queues are long. It needs an external-metrics adapter that serves
# `max by (queue) (greenroom_queue_backlog)`; docs/operations.md has the rule for prometheus-adapter.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - target: { kind: HorizontalPodAutoscaler, name: documents }
    patch: |
      - op: add
        path: /spec/metrics/-
        value:
          type: External
          external:
            metric:
              name: greenroom_queue_backlog
              selector:
                matchExpressions:
                  - { key: queue, operator: In, values: [documents.resumes, documents.library] }
            target: { type: AverageValue, averageValue: "10" }
  - target: { kind: HorizontalPodAutoscaler, name: compensator }
    patch: |
      - op: add
        path: /spec/metrics/-
        value:
          type: External
          external:
            metric:
              name: greenroom_queue_backlog
              selector:
                matchLabels: { queue: repairs }
            target: { type: AverageValue, averageValue: "2000" }
