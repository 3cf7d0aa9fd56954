import { Annotations, RemovalPolicy, Stack } from 'aws-cdk-lib';
import { Certificate } from 'aws-cdk-lib/aws-certificatemanager';
import * as cloudfront from 'aws-cdk-lib/aws-cloudfront';
import { HttpOrigin, S3BucketOrigin } from 'aws-cdk-lib/aws-cloudfront-origins';
import type { ILogGroup } from 'aws-cdk-lib/aws-logs';
import { BlockPublicAccess, Bucket } from 'aws-cdk-lib/aws-s3';
import { BucketDeployment, CacheControl, Source } from 'aws-cdk-lib/aws-s3-deployment';
import { Construct } from 'constructs';
import { CACHE_CONTROL } from '../functions/platform/http/headers';
import { ADDRESS_MARKER } from '../shared/kernel/previews';
import { accept } from './accept';
import { globalName, screenRouter, securityHeaders } from './edge';
import { MEMORY_OF_ANY_ACCOUNT, type Settings } from './settings';

/** The client in a private bucket, and the API beside it, on one origin. */
export class Site extends Construct {
  readonly distribution: cloudfront.Distribution;
  readonly address: string;
  private readonly bucket: Bucket;

  constructor(scope: Construct, id: string, props: { settings: Settings; apiHost: string }) {
    super(scope, id);
    const { domain, certificateArn } = props.settings;
    this.bucket = new Bucket(this, 'Bucket', {
      blockPublicAccess: BlockPublicAccess.BLOCK_ALL,
      enforceSSL: true,
      removalPolicy: RemovalPolicy.DESTROY,
      autoDeleteObjects: true,
    });
    accept(this.bucket, { S1: 'It holds only the public client, and only CloudFront reads it.' });

    const responseHeadersPolicy = securityHeaders(this);
    this.distribution = new cloudfront.Distribution(this, 'Distribution', {
      comment: Stack.of(this).stackName,
      httpVersion: cloudfront.HttpVersion.HTTP2_AND_3,
      defaultRootObject: 'index.html',
      defaultBehavior: { ...this.files(), responseHeadersPolicy },
      additionalBehaviors: { '/api/*': { ...passThrough(props.apiHost), responseHeadersPolicy } },
      ...(domain &&
        certificateArn && {
          domainNames: [domain],
          certificate: Certificate.fromCertificateArn(this, 'Certificate', certificateArn),
          minimumProtocolVersion: cloudfront.SecurityPolicyProtocol.TLS_V1_2_2021,
        }),
    });
    this.address = `https://${domain ?? this.distribution.distributionDomainName}`;

    accept(this.distribution, {
      CFR1: 'Relatives live in every country.',
      CFR2: 'A web firewall costs more each month than all the rest. The API is throttled.',
      CFR3: "Its access logs would keep the players' network addresses.",
      ...(!domain && { CFR4: "The TLS policy of CloudFront's own certificate cannot be set." }),
    });
    Annotations.of(this.distribution).acknowledgeWarning(
      '@aws-cdk/aws-cloudfront-origins:listBucketSecurityRisk',
      'The root is always rewritten to the page, so no request lists the bucket.',
    );
  }

  /** Uploads the client. The page goes last, so that all it asks for is there. */
  publish(folder: string, { after, logs }: { after: Construct; logs: ILogGroup }): void {
    // Nothing is pruned: a page that is already open still loads the screens of its own release.
    const upload = {
      sources: [Source.asset(folder)],
      destinationBucket: this.bucket,
      prune: false,
      memoryLimit: MEMORY_OF_ANY_ACCOUNT,
      logGroup: logs,
    };
    const assets = new BucketDeployment(this, 'Assets', {
      ...upload,
      exclude: ['*'],
      include: ['assets/*'],
      cacheControl: [CacheControl.fromString(CACHE_CONTROL.hashed)],
    });
    const page = new BucketDeployment(this, 'Page', {
      ...upload,
      // The address is known only at deploy time, and the uploader writes it into the previews of links.
      sources: [
        {
          bind: (...context) => ({
            ...Source.asset(folder).bind(...context),
            markers: { [ADDRESS_MARKER]: this.address },
          }),
        },
      ],
      exclude: ['assets/*'],
      cacheControl: [CacheControl.fromString(CACHE_CONTROL.other)],
    });
    page.node.addDependency(assets, after);

    accept(page.handlerRole.node.scope ?? page, {
      IAM4: "The CDK's uploader runs only during a deploy. The managed policy lets it write its log.",
      IAM5: "The CDK's uploader copies any file from the CDK's asset bucket to the site's, and to no other.",
      L1: "The CDK chooses its uploader's runtime.",
    });
  }

  private files(): cloudfront.BehaviorOptions {
    return {
      origin: S3BucketOrigin.withOriginAccessControl(this.bucket, {
        originAccessControl: new cloudfront.S3OriginAccessControl(this, 'Access', {
          originAccessControlName: globalName(this),
        }),
        // To a reader that may not list, S3 answers 403 for a missing file.
        originAccessLevels: [cloudfront.AccessLevel.READ, cloudfront.AccessLevel.LIST],
      }),
      viewerProtocolPolicy: cloudfront.ViewerProtocolPolicy.REDIRECT_TO_HTTPS,
      // It obeys each file's Cache-Control, and holds a `no-cache` one for a second at most.
      cachePolicy: cloudfront.CachePolicy.CACHING_OPTIMIZED,
      functionAssociations: [
        { function: screenRouter(this), eventType: cloudfront.FunctionEventType.VIEWER_REQUEST },
      ],
    };
  }
}

function passThrough(host: string): cloudfront.BehaviorOptions {
  return {
    origin: new HttpOrigin(host),
    viewerProtocolPolicy: cloudfront.ViewerProtocolPolicy.HTTPS_ONLY,
    allowedMethods: cloudfront.AllowedMethods.ALLOW_ALL,
    cachePolicy: cloudfront.CachePolicy.CACHING_DISABLED,
    // The gateway finds the API by its own host name.
    originRequestPolicy: cloudfront.OriginRequestPolicy.ALL_VIEWER_EXCEPT_HOST_HEADER,
  };
}
