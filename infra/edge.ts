import { Stack } from 'aws-cdk-lib';
import * as cloudfront from 'aws-cdk-lib/aws-cloudfront';
import type { Construct } from 'constructs';
import { SECURITY_HEADERS } from '../functions/platform/http/headers';
import { LANGUAGES } from '../shared/kernel/languages';
import { LANGUAGE_PARAMETER, PREVIEWS } from '../shared/kernel/previews';

// Custom error pages would do this too, but would also turn the API's 403 and 404 into the page.
const SCREENS = String.raw`function handler(event) {
  var request = event.request;
  var isFile = /^\/(api|assets)\//.test(request.uri) || /\.\w+$/.test(request.uri);
  if (isFile) return request;
  var previews = ${JSON.stringify(PREVIEWS)};
  var kind = Object.keys(previews).find(function (it) { return new RegExp(previews[it]).test(request.uri); });
  var wanted = (request.querystring['${LANGUAGE_PARAMETER}'] || {}).value;
  var language = ${JSON.stringify(LANGUAGES)}.includes(wanted) ? wanted : 'en';
  request.uri = kind ? '/previews/' + kind + '.' + language + '.html' : '/index.html';
  return request;
}`;

/** CloudFront's names are shared by all regions of an account. */
export function globalName(scope: Construct): string {
  const { stackName, region } = Stack.of(scope);
  return `${stackName}-${region}`;
}

/** Gives the page for a path that names a screen. A missing file stays a 404. */
export function screenRouter(scope: Construct): cloudfront.Function {
  return new cloudfront.Function(scope, 'Screens', {
    functionName: globalName(scope),
    runtime: cloudfront.FunctionRuntime.JS_2_0,
    code: cloudfront.FunctionCode.fromInline(SCREENS),
  });
}

/** CloudFront has a field of its own for each well-known security header, and refuses it as a custom one. */
export function securityHeaders(scope: Construct): cloudfront.ResponseHeadersPolicy {
  const {
    'Content-Security-Policy': contentSecurityPolicy,
    'Referrer-Policy': referrerPolicy,
    'X-Frame-Options': frameOption,
    'X-Content-Type-Options': contentTypeOptions,
    ...others
  } = SECURITY_HEADERS;
  const override = true;
  return new cloudfront.ResponseHeadersPolicy(scope, 'Headers', {
    responseHeadersPolicyName: globalName(scope),
    securityHeadersBehavior: {
      contentSecurityPolicy: { contentSecurityPolicy, override },
      referrerPolicy: {
        referrerPolicy: referrerPolicy as cloudfront.HeadersReferrerPolicy,
        override,
      },
      frameOptions: { frameOption: frameOption as cloudfront.HeadersFrameOption, override },
      contentTypeOptions: contentTypeOptions && { override },
    },
    customHeadersBehavior: {
      customHeaders: Object.entries(others).map(([header, value]) => ({ header, value, override })),
    },
  });
}
