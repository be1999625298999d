CREATE TABLE engineers (eng_id int PRIMARY KEY, full_name text, squad text, time_zone text, pager_no text, home_phone text, yrs_exp int);
CREATE TABLE services (id int PRIMARY KEY, name text, squad text, tier int, sla_pct real, primary_oncall int REFERENCES engineers(eng_id), backup_oncall int REFERENCES engineers(eng_id));
CREATE TABLE incidents (inc_id int PRIMARY KEY, svc int REFERENCES services(id), summary text, sev int, root_cause text, opened_on text, downtime_mins int, users_affected int, commander int REFERENCES engineers(eng_id), postmortem_yn text);
CREATE TABLE pages (id int PRIMARY KEY, inc_id int REFERENCES incidents(inc_id), sent_to int REFERENCES engineers(eng_id), medium text, ack_secs int);
INSERT INTO engineers VALUES (1,'Lena Voss','Payments','CET','7701','555-0102',9),(2,'Raj Tamm','Core Infra','PST','7702','555-0188',3);
INSERT INTO services VALUES (1,'Checkout','Payments',1,99.95,1,2),(2,'Image Resizer','Core Infra',3,99.5,2,1);
INSERT INTO incidents VALUES (1,1,'Card errors',1,'Bad Deploy','2024-03-04',42,8100,1,'Y'),(2,2,'Slow thumbnails',3,'Disk Full','2024-06-19',130,600,2,'N'),(3,1,'Refund backlog',2,'Bad Deploy','2023-12-02',15,900,2,'Y');
INSERT INTO pages VALUES (1,1,1,'Voice Call',35),(2,2,2,'SMS',410);

-- ? What are the name and pager number of the primary on-call engineer for Checkout?
-- ? Who is primary on call for the Checkout service? Give the full name and pager number.
SELECT T1.full_name, T1.pager_no FROM engineers AS T1 JOIN services AS T2 ON T1.eng_id = T2.primary_oncall WHERE T2.name = 'Checkout';

-- ? What are the name and home phone of the backup on-call engineer for Checkout?
-- ? Who is the backup for the Checkout service? Give the full name and the phone number at home.
SELECT T1.full_name, T1.home_phone FROM engineers AS T1 JOIN services AS T2 ON T1.eng_id = T2.backup_oncall WHERE T2.name = 'Checkout';

-- ? List the summaries of incidents on services of the Payments squad.
-- ? Which incidents hit a service that the Payments squad owns? Show the summary.
SELECT T1.summary FROM incidents AS T1 JOIN services AS T2 ON T1.svc = T2.id WHERE T2.squad = 'Payments';

-- ? List the summaries of incidents commanded by engineers of the Payments squad.
-- ? Which incidents had a commander who is in the Payments squad? Show the summary.
SELECT T1.summary FROM incidents AS T1 JOIN engineers AS T2 ON T1.commander = T2.eng_id WHERE T2.squad = 'Payments';

-- ? Which service has been down the longest in total? Give its id, name and tier.
-- ? Show the id, name and tier of the service with the largest summed downtime.
SELECT T1.id, T1.name, T1.tier FROM services AS T1 JOIN incidents AS T2 ON T1.id = T2.svc GROUP BY T1.id ORDER BY sum(T2.downtime_mins) DESC LIMIT 1;

-- ? Which service had the longest single outage? Give its id, name and tier.
-- ? Show the id, name and tier of the service of the incident with the most minutes of downtime.
SELECT T1.id, T1.name, T1.tier FROM services AS T1 JOIN incidents AS T2 ON T1.id = T2.svc ORDER BY T2.downtime_mins DESC LIMIT 1;

-- ? How many users were affected by incidents caused by a Bad Deploy?
-- ? Sum the affected users over the incidents with root cause Bad Deploy.
SELECT sum(users_affected) FROM incidents WHERE root_cause = 'Bad Deploy';

-- ? How many severity 1 incidents since 2024-01-01 have no postmortem?
-- ? Count the incidents of severity 1, opened on or after 2024-01-01, for which no postmortem was written.
SELECT count(*) FROM incidents WHERE sev = 1 AND opened_on >= '2024-01-01' AND postmortem_yn = 'N';

-- ? Which engineer is quickest on average to acknowledge pages? Show the name and time zone.
-- ? Give the full name and time zone of the engineer with the lowest mean acknowledgement seconds.
SELECT T1.full_name, T1.time_zone FROM engineers AS T1 JOIN pages AS T2 ON T1.eng_id = T2.sent_to GROUP BY T1.eng_id ORDER BY avg(T2.ack_secs) ASC LIMIT 1;

-- ? Find the names of engineers who have been paged but have never commanded an incident.
-- ? Who received a page yet was commander of no incident?
SELECT full_name FROM engineers WHERE eng_id IN (SELECT sent_to FROM pages) AND eng_id NOT IN (SELECT commander FROM incidents);

-- ? What are the names and SLA percentages of tier 1 services without any incident?
-- ? Which services in tier 1 never had an incident? List the name and the service level agreement percent.
SELECT name, sla_pct FROM services WHERE tier = 1 AND id NOT IN (SELECT svc FROM incidents);

-- ? Which services suffered both a Bad Deploy incident and a Disk Full incident?
-- ? Name the services having one incident with root cause Bad Deploy and another with root cause Disk Full.
SELECT T1.name FROM services AS T1 JOIN incidents AS T2 ON T1.id = T2.svc WHERE T2.root_cause = 'Bad Deploy' INTERSECT SELECT T1.name FROM services AS T1 JOIN incidents AS T2 ON T1.id = T2.svc WHERE T2.root_cause = 'Disk Full';

-- ? For each severity, show the number of incidents, the average downtime and the most users affected.
-- ? List every severity level with its incident count. Add the mean minutes of downtime and the maximum of affected users.
SELECT sev, count(*), avg(downtime_mins), max(users_affected) FROM incidents GROUP BY sev;

-- ? Which root causes appear in more than 3 different services?
-- ? Show the root causes that have hit over 3 distinct services.
SELECT root_cause FROM incidents GROUP BY root_cause HAVING count(DISTINCT svc) > 3;

-- ? Which root causes appear in more than 3 incidents with a postmortem?
-- ? Counting only incidents that have a postmortem, show the root causes that occur over 3 times.
SELECT root_cause FROM incidents WHERE postmortem_yn = 'Y' GROUP BY root_cause HAVING count(*) > 3;

-- ? List the different engineers paged by SMS about incidents of the Image Resizer service.
-- ? What are the distinct full names of those who were sent an SMS page for an Image Resizer incident?
SELECT DISTINCT T1.full_name FROM engineers AS T1 JOIN pages AS T2 ON T1.eng_id = T2.sent_to JOIN incidents AS T3 ON T2.inc_id = T3.inc_id JOIN services AS T4 ON T3.svc = T4.id WHERE T2.medium = 'SMS' AND T4.name = 'Image Resizer';

-- ? How many pages were sent for the incident that affected the most users?
-- ? Count the pages of the incident with the highest number of affected users.
SELECT count(*) FROM pages WHERE inc_id = (SELECT inc_id FROM incidents ORDER BY users_affected DESC LIMIT 1);

-- ? How many users were affected by the incident with the most pages?
-- ? For the incident that triggered the greatest number of pages, give its affected users.
SELECT T1.users_affected FROM incidents AS T1 JOIN pages AS T2 ON T1.inc_id = T2.inc_id GROUP BY T1.inc_id ORDER BY count(*) DESC LIMIT 1;

-- ? Show names and squads of engineers outside the CET time zone, from the most to the least experienced.
-- ? Which engineers are not in CET? List full name and squad by descending years of experience.
SELECT full_name, squad FROM engineers WHERE time_zone != 'CET' ORDER BY yrs_exp DESC;

-- ? What are the ids of all engineers who are primary or backup on call for some service?
-- ? List every engineer id that appears as a service's primary on-call or as its backup on-call.
SELECT primary_oncall FROM services UNION SELECT backup_oncall FROM services;

-- ? What are the ids of engineers who are backup on call for some service but primary for none?
-- ? List the engineer ids that appear as a backup on-call and never as a primary on-call.
SELECT backup_oncall FROM services EXCEPT SELECT primary_oncall FROM services;

-- ? For incidents longer than the average downtime, give the summary, the service name and the commander's name.
-- ? Which incidents had above average downtime? Show their summary, what service was down and who commanded.
SELECT T1.summary, T2.name, T3.full_name FROM incidents AS T1 JOIN services AS T2 ON T1.svc = T2.id JOIN engineers AS T3 ON T1.commander = T3.eng_id WHERE T1.downtime_mins > (SELECT avg(downtime_mins) FROM incidents);

-- ? What is the most used medium for pages about severity 1 incidents?
-- ? For incidents with severity 1, by which medium are pages sent most often?
SELECT T1.medium FROM pages AS T1 JOIN incidents AS T2 ON T1.inc_id = T2.inc_id WHERE T2.sev = 1 GROUP BY T1.medium ORDER BY count(*) DESC LIMIT 1;

-- ? Which engineers with under 5 years of experience took over 300 seconds to acknowledge at least 2 pages?
-- ? Name the engineers having less than 5 years experience and 2 or more pages acknowledged in more than 300 seconds.
SELECT T1.full_name FROM engineers AS T1 JOIN pages AS T2 ON T1.eng_id = T2.sent_to WHERE T1.yrs_exp < 5 AND T2.ack_secs > 300 GROUP BY T1.eng_id HAVING count(*) >= 2;

-- ? How many services does each squad own, and what is their lowest SLA?
-- ? For every squad, show the squad, its number of services and the minimum SLA percentage.
SELECT squad, count(*), min(sla_pct) FROM services GROUP BY squad;

-- ? How many engineers does each squad have, and what is their lowest experience?
-- ? For every squad, show the squad, its number of engineers and the minimum years of experience.
SELECT squad, count(*), min(yrs_exp) FROM engineers GROUP BY squad;

-- ? When did Lena Voss last command an incident, and what caused it?
-- ? Give the opening date and root cause of the latest incident with Lena Voss as commander.
SELECT T1.opened_on, T1.root_cause FROM incidents AS T1 JOIN engineers AS T2 ON T1.commander = T2.eng_id WHERE T2.full_name = 'Lena Voss' ORDER BY T1.opened_on DESC LIMIT 1;

-- ? Which services have their primary and backup engineers in the same time zone?
-- ? Give the names of services whose primary on-call shares a time zone with the backup on-call.
SELECT T1.name FROM services AS T1 JOIN engineers AS T2 ON T1.primary_oncall = T2.eng_id JOIN engineers AS T3 ON T1.backup_oncall = T3.eng_id WHERE T2.time_zone = T3.time_zone;

-- ? Show the ids and summaries of incidents that lasted more than 60 minutes or affected more than 5000 users.
-- ? Which incidents had either over 60 minutes downtime or over 5000 affected users? List id and summary.
SELECT inc_id, summary FROM incidents WHERE downtime_mins > 60 OR users_affected > 5000;

-- ? What is the average experience of engineers who never got a page by Voice Call?
-- ? Find the mean years of experience among engineers with no Voice Call page.
SELECT avg(yrs_exp) FROM engineers WHERE eng_id NOT IN (SELECT sent_to FROM pages WHERE medium = 'Voice Call');

-- ? List the names of services that are in tier 1 or have had more than 10 incidents.
-- ? Which services either have tier 1 or have an incident count above 10?
SELECT name FROM services WHERE tier = 1 UNION SELECT T1.name FROM services AS T1 JOIN incidents AS T2 ON T1.id = T2.svc GROUP BY T1.id HAVING count(*) > 10;

-- ? Which incidents affected fewer users than any of the Disk Full incidents did? Give the summary and severity.
-- ? Show summary and severity for incidents whose affected users are below the smallest figure for root cause Disk Full.
SELECT summary, sev FROM incidents WHERE users_affected < (SELECT min(users_affected) FROM incidents WHERE root_cause = 'Disk Full');
