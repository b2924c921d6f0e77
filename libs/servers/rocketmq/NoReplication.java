package frontrow;

import org.apache.rocketmq.store.ha.DefaultHAService;

/** The replication listener cannot be bound to loopback, and a lone broker has no use for it. */
public class NoReplication extends DefaultHAService {
  @Override
  public void start() {}

  @Override
  public void shutdown() {}
}
