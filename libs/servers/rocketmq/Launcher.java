package frontrow;

import com.alibaba.fastjson.JSON;
import com.alibaba.fastjson.JSONObject;
import io.grpc.Server;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.rocketmq.broker.BrokerController;
import org.apache.rocketmq.broker.BrokerStartup;
import org.apache.rocketmq.common.TopicConfig;
import org.apache.rocketmq.common.namesrv.NamesrvConfig;
import org.apache.rocketmq.namesrv.NamesrvController;
import org.apache.rocketmq.proxy.ProxyStartup;
import org.apache.rocketmq.proxy.config.ConfigurationManager;
import org.apache.rocketmq.proxy.config.ProxyConfig;
import org.apache.rocketmq.proxy.grpc.interceptor.ContextInterceptor;
import org.apache.rocketmq.proxy.grpc.interceptor.GlobalExceptionInterceptor;
import org.apache.rocketmq.proxy.grpc.interceptor.HeaderInterceptor;
import org.apache.rocketmq.proxy.grpc.v2.GrpcMessagingApplication;
import org.apache.rocketmq.proxy.processor.DefaultMessagingProcessor;
import org.apache.rocketmq.remoting.netty.NettyClientConfig;
import org.apache.rocketmq.remoting.netty.NettyServerConfig;
import org.apache.rocketmq.remoting.protocol.subscription.SubscriptionGroupConfig;

/**
 * Runs RocketMQ's name server, broker and gRPC proxy in one JVM, from the settings in the working folder.
 * RocketMQ's own launchers open three ports on every interface, whatever their settings say.
 */
public final class Launcher {
  private static final String LOOPBACK = "127.0.0.1";

  public static void main(String[] args) {
    try {
      ConfigurationManager.initEnv();
      ConfigurationManager.intConfig();
      NamesrvController nameServer = startNameServer(Integer.parseInt(args[0]));
      BrokerController broker = startBroker();
      register(broker, nameServer);
      Server proxy = startProxy(broker);
      Runtime.getRuntime().addShutdownHook(new Thread(() -> {
        proxy.shutdownNow();
        broker.shutdown();
      }));
      System.out.println("RocketMQ is ready");
      proxy.awaitTermination();
    } catch (Throwable failure) {
      failure.printStackTrace();
      Runtime.getRuntime().halt(1);
    }
  }

  private static NamesrvController startNameServer(int port) throws Exception {
    NettyServerConfig listener = new NettyServerConfig();
    listener.setBindAddress(LOOPBACK);
    listener.setListenPort(port);
    NamesrvController nameServer = new NamesrvController(new NamesrvConfig(), listener, new NettyClientConfig());
    if (!nameServer.initialize()) throw new IllegalStateException("The name server could not load its state");
    nameServer.start();
    return nameServer;
  }

  private static BrokerController startBroker() throws Exception {
    BrokerController broker = BrokerStartup.buildBrokerController(new String[] {"-c", "broker.properties"});
    if (!broker.initialize()) throw new IllegalStateException("The broker could not load its store; see rocketmq.log");
    declare(broker, JSON.parseObject(Files.readString(Path.of("declared.json"))));
    broker.start();
    return broker;
  }

  private static void declare(BrokerController broker, JSONObject declared) {
    int queues = broker.getBrokerConfig().getDefaultTopicQueueNums();
    for (JSONObject topic : objects(declared, "topics")) {
      TopicConfig config = new TopicConfig(topic.getString("name"), queues, queues);
      config.getAttributes().put("+message.type", topic.getString("type"));
      broker.getTopicConfigManager().updateTopicConfig(config);
    }
    for (JSONObject group : objects(declared, "groups")) {
      SubscriptionGroupConfig config = new SubscriptionGroupConfig();
      config.setGroupName(group.getString("name"));
      config.setConsumeMessageOrderly(group.getBooleanValue("ordered"));
      broker.getSubscriptionGroupManager().updateSubscriptionGroupConfig(config);
    }
  }

  private static List<JSONObject> objects(JSONObject parent, String key) {
    return parent.getJSONArray(key).toJavaList(JSONObject.class);
  }

  /** The broker skips its first report if it has not connected yet, and the proxy caches "no such topic" for 20 s. */
  private static void register(BrokerController broker, NamesrvController nameServer) throws InterruptedException {
    while (nameServer.getRouteInfoManager().getAllTopicList().getTopicList().isEmpty()) {
      Thread.sleep(100);
      broker.registerBrokerAll(true, false, true);
    }
  }

  private static Server startProxy(BrokerController broker) throws Exception {
    ProxyConfig config = ConfigurationManager.getProxyConfig();
    DefaultMessagingProcessor processor = DefaultMessagingProcessor.createForLocalMode(broker);
    GrpcMessagingApplication service = GrpcMessagingApplication.create(processor);
    processor.start();
    service.start();
    return NettyServerBuilder.forAddress(new InetSocketAddress(LOOPBACK, config.getGrpcServerPort()))
        .executor(ProxyStartup.createServerExecutor())
        .maxInboundMessageSize(config.getGrpcMaxInboundMessageSize())
        .addService(service)
        .intercept(new GlobalExceptionInterceptor())
        .intercept(new ContextInterceptor())
        .intercept(new HeaderInterceptor())
        .build()
        .start();
  }
}
