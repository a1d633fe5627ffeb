"""Which providers a call goes to, in what order, and who pays."""
