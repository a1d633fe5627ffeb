"""What an interview is: plain types and pure functions, with no protobuf and no I/O."""
