version: v2
modules:
  - path: protos
lint:
  use:
    - STANDARD
    - COMMENT_ENUM
    - COMMENT_FIELD
    - COMMENT_RPC
    - COMMENT_SERVICE
breaking:
  use:
    - WIRE_JSON
  # Same bytes and same JSON in the REST API, which the format-1 tests hold. Empty this at the next release.
  ignore_only:
    # Key points and evaluations have a package of their own.
    FIELD_WIRE_JSON_COMPATIBLE_TYPE:
      - protos/greenroom/interview/v1/practice.proto
      - protos/greenroom/interview/v1/stored.proto
      - protos/greenroom/interview/v1/turn.proto
    FIELD_SAME_ONEOF: [protos/greenroom/aigateway/v1/aigateway.proto]
    FIELD_SAME_NAME: [protos/greenroom/runtime/v1/runtime.proto]
    FIELD_SAME_JSON_NAME: [protos/greenroom/runtime/v1/runtime.proto]
