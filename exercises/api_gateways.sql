CREATE TABLE api (api_id int PRIMARY KEY, name text, ver text, protocol text, lifecycle text, release_yr text);
CREATE TABLE endpoint (id int PRIMARY KEY, api_id int REFERENCES api(api_id), path text, method text, timeout_ms int, cache_ttl int, needs_auth int);
CREATE TABLE consumer (id int PRIMARY KEY, name text, tier text, rpm_limit int, credit_bal real, tech_contact text, biz_contact text);
CREATE TABLE usage_log (log_id int PRIMARY KEY, caller int REFERENCES consumer(id), target int REFERENCES endpoint(id), log_day text, calls int, errors int, latency_ms int, mb_in real, mb_out real);
INSERT INTO api VALUES (1,'Geocoding','v2','REST','Live','2018'),(2,'Currency Rates','v1','SOAP','End of Life','2009');
INSERT INTO endpoint VALUES (1,1,'/lookup','GET',800,3600,1),(2,1,'/batch','POST',9000,0,1),(3,2,'/latest','GET',500,60,0);
INSERT INTO consumer VALUES (1,'Trail Finder','Gold',6000,420,'Ines Cole','Rob Varga'),(2,'Price Owl','Free Trial',60,0,'Rob Varga','Mae Dunn');
INSERT INTO usage_log VALUES (1,1,1,'2024-10-01',91000,35,120,14,230),(2,2,3,'2024-10-02',800,90,640,0.2,3);

-- ? How many calls has Trail Finder made?
-- ? Give the total calls logged for the consumer Trail Finder.
SELECT sum(T1.calls) FROM usage_log AS T1 JOIN consumer AS T2 ON T1.caller = T2.id WHERE T2.name = 'Trail Finder';

-- ? How many different endpoints has Trail Finder called?
-- ? Count the distinct endpoints in the usage logs of the consumer Trail Finder.
SELECT count(DISTINCT T1.target) FROM usage_log AS T1 JOIN consumer AS T2 ON T1.caller = T2.id WHERE T2.name = 'Trail Finder';

-- ? How many requests per minute is Trail Finder limited to, and what is its credit balance?
-- ? Show the rpm limit and the remaining credit of the consumer Trail Finder.
SELECT rpm_limit, credit_bal FROM consumer WHERE name = 'Trail Finder';

-- ? For which consumers is Rob Varga the technical contact? Give name and tier.
-- ? List the names and tiers of consumers whose tech contact is Rob Varga.
SELECT name, tier FROM consumer WHERE tech_contact = 'Rob Varga';

-- ? For which consumers is Rob Varga the business contact? Give name and tier.
-- ? List the names and tiers of consumers that have Rob Varga as contact for business matters.
SELECT name, tier FROM consumer WHERE biz_contact = 'Rob Varga';

-- ? List the path, method, timeout and cache time to live of the Geocoding endpoints that need authentication.
-- ? Which endpoints of the Geocoding API require auth? Give path and method, and also their timeout and cache TTL.
SELECT T1.path, T1.method, T1.timeout_ms, T1.cache_ttl FROM endpoint AS T1 JOIN api AS T2 ON T1.api_id = T2.api_id WHERE T2.name = 'Geocoding' AND T1.needs_auth = 1;

-- ? Which API has the most endpoints? Give its name and version.
-- ? Show the name and version of the API exposing the largest number of endpoints.
SELECT T1.name, T1.ver FROM api AS T1 JOIN endpoint AS T2 ON T1.api_id = T2.api_id GROUP BY T1.api_id ORDER BY count(*) DESC LIMIT 1;

-- ? Which API has the most errors? Give its name and version.
-- ? Show the name and version of the API whose endpoints logged the largest total of errors.
SELECT T1.name, T1.ver FROM api AS T1 JOIN endpoint AS T2 ON T1.api_id = T2.api_id JOIN usage_log AS T3 ON T2.id = T3.target GROUP BY T1.api_id ORDER BY sum(T3.errors) DESC LIMIT 1;

-- ? Find the distinct names and technical contacts of consumers who called an API that is End of Life.
-- ? Which consumers have usage on endpoints of an End of Life API? List name and tech contact without repeats.
SELECT DISTINCT T1.name, T1.tech_contact FROM consumer AS T1 JOIN usage_log AS T2 ON T1.id = T2.caller JOIN endpoint AS T3 ON T2.target = T3.id JOIN api AS T4 ON T3.api_id = T4.api_id WHERE T4.lifecycle = 'End of Life';

-- ? What are the paths and methods of endpoints that nobody has called?
-- ? Which endpoints appear in no usage log? Give path and method.
SELECT path, method FROM endpoint WHERE id NOT IN (SELECT target FROM usage_log);

-- ? What are the paths of endpoints that no Gold consumer has called?
-- ? Which endpoints have no usage from consumers of the Gold tier? Give the path.
SELECT path FROM endpoint WHERE id NOT IN (SELECT T1.target FROM usage_log AS T1 JOIN consumer AS T2 ON T1.caller = T2.id WHERE T2.tier = 'Gold');

-- ? Which REST APIs have both GET and POST endpoints?
-- ? Name the APIs using the REST protocol that have an endpoint with method GET and one with method POST.
SELECT T1.name FROM api AS T1 JOIN endpoint AS T2 ON T1.api_id = T2.api_id WHERE T1.protocol = 'REST' AND T2.method = 'GET' INTERSECT SELECT T1.name FROM api AS T1 JOIN endpoint AS T2 ON T1.api_id = T2.api_id WHERE T1.protocol = 'REST' AND T2.method = 'POST';

-- ? Which APIs have GET endpoints but no POST endpoint?
-- ? Name the APIs that have an endpoint with method GET and none with method POST.
SELECT T1.name FROM api AS T1 JOIN endpoint AS T2 ON T1.api_id = T2.api_id WHERE T2.method = 'GET' EXCEPT SELECT T1.name FROM api AS T1 JOIN endpoint AS T2 ON T1.api_id = T2.api_id WHERE T2.method = 'POST';

-- ? For each tier, show the total megabytes in and out.
-- ? List each consumer tier with the summed inbound and outbound megabytes of its usage.
SELECT T1.tier, sum(T2.mb_in), sum(T2.mb_out) FROM consumer AS T1 JOIN usage_log AS T2 ON T1.id = T2.caller GROUP BY T1.tier;

-- ? Which endpoints have an average latency above 500 milliseconds? Give id, path and that average.
-- ? Show the id and path of endpoints slower than 500 ms in mean latency, with the mean.
SELECT T1.id, T1.path, avg(T2.latency_ms) FROM endpoint AS T1 JOIN usage_log AS T2 ON T1.id = T2.target GROUP BY T1.id HAVING avg(T2.latency_ms) > 500;

-- ? Which endpoints have a timeout above 500 milliseconds? Give id, path and the name of their API.
-- ? Show the id, path and API name of endpoints that time out after more than 500 ms.
SELECT T1.id, T1.path, T2.name FROM endpoint AS T1 JOIN api AS T2 ON T1.api_id = T2.api_id WHERE T1.timeout_ms > 500;

-- ? On which days was the logged latency higher than the endpoint's timeout? Show the day and path.
-- ? List log day and endpoint path for usage whose latency exceeds the timeout of the endpoint.
SELECT T1.log_day, T2.path FROM usage_log AS T1 JOIN endpoint AS T2 ON T1.target = T2.id WHERE T1.latency_ms > T2.timeout_ms;

-- ? How many endpoints of the oldest API do not need authentication?
-- ? For the API released earliest, count its endpoints that require no auth.
SELECT count(*) FROM endpoint WHERE needs_auth = 0 AND api_id = (SELECT api_id FROM api ORDER BY release_yr ASC LIMIT 1);

-- ? Which day had the fewest calls in total?
-- ? Give the log day whose calls add up to the least.
SELECT log_day FROM usage_log GROUP BY log_day ORDER BY sum(calls) ASC LIMIT 1;

-- ? Which day had the fewest different callers?
-- ? Give the log day with the smallest number of distinct consumers.
SELECT log_day FROM usage_log GROUP BY log_day ORDER BY count(DISTINCT caller) ASC LIMIT 1;

-- ? Which Free Trial consumers made over 10000 calls in total after 2024-09-30? List names and business contacts.
-- ? Give the name and business contact of consumers in the Free Trial tier whose calls on days later than 2024-09-30 sum to more than 10000.
SELECT T1.name, T1.biz_contact FROM consumer AS T1 JOIN usage_log AS T2 ON T1.id = T2.caller WHERE T1.tier = 'Free Trial' AND T2.log_day > '2024-09-30' GROUP BY T1.id HAVING sum(T2.calls) > 10000;

-- ? List the names and protocols of Live APIs released between 2015 and 2020, from the newest to the oldest.
-- ? Which APIs with lifecycle Live have a release year from 2015 to 2020? Show name and protocol, latest release first.
SELECT name, protocol FROM api WHERE lifecycle = 'Live' AND release_yr BETWEEN 2015 AND 2020 ORDER BY release_yr DESC;

-- ? What is the total credit balance of consumers with no usage?
-- ? Sum the credit left to consumers that never called anything.
SELECT sum(credit_bal) FROM consumer WHERE id NOT IN (SELECT caller FROM usage_log);

-- ? For the log entry with the most errors, give the consumer name, the endpoint path, the day and the number of calls.
-- ? Who had the highest errors in a single usage log, on which path and day, and with how many calls?
SELECT T2.name, T3.path, T1.log_day, T1.calls FROM usage_log AS T1 JOIN consumer AS T2 ON T1.caller = T2.id JOIN endpoint AS T3 ON T1.target = T3.id ORDER BY T1.errors DESC LIMIT 1;

-- ? Who is a contact of any consumer, whether technical or business?
-- ? List all people named as either a tech contact or a business contact.
SELECT tech_contact FROM consumer UNION SELECT biz_contact FROM consumer;

-- ? Which consumers have a higher requests per minute limit than the Gold average? Give names and limits.
-- ? Show name and rpm limit for consumers whose limit is above the mean limit of the Gold tier.
SELECT name, rpm_limit FROM consumer WHERE rpm_limit > (SELECT avg(rpm_limit) FROM consumer WHERE tier = 'Gold');

-- ? For each method, how many endpoints are there and what is the longest timeout?
-- ? Show every HTTP method with its endpoint count and maximum timeout.
SELECT method, count(*), max(timeout_ms) FROM endpoint GROUP BY method;

-- ? Which protocols are used by fewer than 3 APIs?
-- ? List the protocols with an API count under 3.
SELECT protocol FROM api GROUP BY protocol HAVING count(*) < 3;

-- ? Name the APIs that use SOAP or have an endpoint without authentication.
-- ? Which APIs either have the SOAP protocol or expose some endpoint that needs no auth?
SELECT name FROM api WHERE protocol = 'SOAP' UNION SELECT T1.name FROM api AS T1 JOIN endpoint AS T2 ON T1.api_id = T2.api_id WHERE T2.needs_auth = 0;

-- ? What is the average latency logged for the consumer with the largest credit balance?
-- ? For the consumer having the most credit, give the mean latency of its usage.
SELECT avg(latency_ms) FROM usage_log WHERE caller = (SELECT id FROM consumer ORDER BY credit_bal DESC LIMIT 1);
