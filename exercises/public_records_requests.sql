CREATE TABLE Agencies (agency_id int PRIMARY KEY, agency_name text, level text, num_clerks int);
CREATE TABLE Requesters (requester_id int PRIMARY KEY, name text, category text, email text);
CREATE TABLE Ref_Exemptions (exemption_code text PRIMARY KEY, exemption_description text);
CREATE TABLE Requests (request_id int PRIMARY KEY, topic text, filed_by int REFERENCES Requesters(requester_id), agency_id int REFERENCES Agencies(agency_id), date_filed text, days_open int, pages_found int, pages_released int, fee real, status text);
CREATE TABLE Redactions (request_id int REFERENCES Requests(request_id), exemption_code text REFERENCES Ref_Exemptions(exemption_code), lines int);
INSERT INTO Agencies VALUES (1,'Water Board','Regional',4),(2,'Harbour Office','Local',1);
INSERT INTO Requesters VALUES (1,'Lena Frost','Journalist','lf@example.com'),(2,'Abe Corrin','Lawyer','ac@example.org');
INSERT INTO Ref_Exemptions VALUES ('E1','Privacy'),('E2','Security');
INSERT INTO Requests VALUES (1,'Sewage spills',1,1,'2022-02-01',45,300,220,25,'Granted'),(2,'Dredging bids',2,2,'2022-07-19',90,80,0,0,'Denied');
INSERT INTO Redactions VALUES (1,'E1',40),(2,'E2',600);

-- ? Which agency denied the most requests? Give its id and name.
-- ? What are the id and name of the public body with the largest number of requests in Denied status?
SELECT T1.agency_id, T1.agency_name FROM Agencies AS T1 JOIN Requests AS T2 ON T1.agency_id = T2.agency_id WHERE T2.status = 'Denied' GROUP BY T1.agency_id ORDER BY count(*) DESC LIMIT 1;

-- ? List the topics of requests redacted under the exemption described as Privacy.
-- ? What were the requests that had something blacked out for "Privacy" about?
SELECT T1.topic FROM Requests AS T1 JOIN Redactions AS T2 ON T1.request_id = T2.request_id JOIN Ref_Exemptions AS T3 ON T2.exemption_code = T3.exemption_code WHERE T3.exemption_description = 'Privacy';

-- ? Find the names and emails of requesters who filed with the Water Board.
-- ? Who asked the Water Board for records? Give name and email address.
SELECT T1.name, T1.email FROM Requesters AS T1 JOIN Requests AS T2 ON T1.requester_id = T2.filed_by JOIN Agencies AS T3 ON T2.agency_id = T3.agency_id WHERE T3.agency_name = 'Water Board';

-- ? Show the topic and pages found minus pages released for granted requests.
-- ? For requests that were granted, give the subject and the difference between found and released pages.
SELECT topic, pages_found - pages_released FROM Requests WHERE status = 'Granted';

-- ? For each requester category, what is the average days open?
-- ? Show each kind of requester and how long its requests stay open on average.
SELECT T1.category, avg(T2.days_open) FROM Requesters AS T1 JOIN Requests AS T2 ON T1.requester_id = T2.filed_by GROUP BY T1.category;

-- ? What are the names of agencies that got no request from a Journalist?
-- ? Which agencies have never been asked for anything by journalists?
SELECT agency_name FROM Agencies WHERE agency_id NOT IN (SELECT T1.agency_id FROM Requests AS T1 JOIN Requesters AS T2 ON T1.filed_by = T2.requester_id WHERE T2.category = 'Journalist');

-- ? Who has both a Granted and a Denied request?
-- ? Name the requesters who had one request granted and another denied.
SELECT T1.name FROM Requesters AS T1 JOIN Requests AS T2 ON T1.requester_id = T2.filed_by WHERE T2.status = 'Granted' INTERSECT SELECT T1.name FROM Requesters AS T1 JOIN Requests AS T2 ON T1.requester_id = T2.filed_by WHERE T2.status = 'Denied';

-- ? Which exemption code is used in the most redactions?
-- ? Return the code of the exemption that is cited most frequently.
SELECT exemption_code FROM Redactions GROUP BY exemption_code ORDER BY count(*) DESC LIMIT 1;

-- ? Give the code and description of the exemption with the most redacted lines in total.
-- ? Under which exemption were most lines hidden overall? List its code and description.
SELECT T1.exemption_code, T1.exemption_description FROM Ref_Exemptions AS T1 JOIN Redactions AS T2 ON T1.exemption_code = T2.exemption_code GROUP BY T1.exemption_code ORDER BY sum(T2.lines) DESC LIMIT 1;

-- ? How many requests have no redactions?
-- ? Count the requests in which nothing was blacked out.
SELECT count(*) FROM Requests WHERE request_id NOT IN (SELECT request_id FROM Redactions);

-- ? What are the topic and agency name of the request open longest?
-- ? The request with the most days open was about what, and which agency got it?
SELECT T1.topic, T2.agency_name FROM Requests AS T1 JOIN Agencies AS T2 ON T1.agency_id = T2.agency_id ORDER BY T1.days_open DESC LIMIT 1;

-- ? What is the total fee of the requests filed by Lena Frost?
-- ? How much was Lena Frost charged for all her requests?
SELECT sum(T1.fee) FROM Requests AS T1 JOIN Requesters AS T2 ON T1.filed_by = T2.requester_id WHERE T2.name = 'Lena Frost';

-- ? List the topics of requests open more days than the average denied request.
-- ? Which requests took longer than the mean for the status 'Denied'? Give their subjects.
SELECT topic FROM Requests WHERE days_open > (SELECT avg(days_open) FROM Requests WHERE status = 'Denied');

-- ? Show the name, category and request count of requesters with at least 3 requests.
-- ? Who filed three or more times? List the name, what kind of requester it is and how many.
SELECT T1.name, T1.category, count(*) FROM Requesters AS T1 JOIN Requests AS T2 ON T1.requester_id = T2.filed_by GROUP BY T1.requester_id HAVING count(*) >= 3;

-- ? Find the distinct names of agencies that used the Security exemption.
-- ? Which different agencies redacted something on security grounds?
SELECT DISTINCT T1.agency_name FROM Agencies AS T1 JOIN Requests AS T2 ON T1.agency_id = T2.agency_id JOIN Redactions AS T3 ON T2.request_id = T3.request_id JOIN Ref_Exemptions AS T4 ON T3.exemption_code = T4.exemption_code WHERE T4.exemption_description = 'Security';

-- ? How many agencies have an average days open above 30?
-- ? Count the agencies whose requests take over 30 days on average.
SELECT count(*) FROM (SELECT agency_id FROM Requests GROUP BY agency_id HAVING avg(days_open) > 30);

-- ? What are the name and level of the agency with the fewest clerks?
-- ? Which agency has the smallest number of clerks, and at what level is it?
SELECT agency_name, level FROM Agencies ORDER BY num_clerks LIMIT 1;

-- ? How many requests did Lawyers file with Local agencies?
-- ? Count the requests from the lawyer category that went to a body at local level.
SELECT count(*) FROM Requests AS T1 JOIN Requesters AS T2 ON T1.filed_by = T2.requester_id JOIN Agencies AS T3 ON T1.agency_id = T3.agency_id WHERE T2.category = 'Lawyer' AND T3.level = 'Local';

-- ? List the ids of requests that were denied or had a redaction of over 100 lines.
-- ? Which request ids have the status Denied, or a redaction longer than 100 lines?
SELECT request_id FROM Requests WHERE status = 'Denied' UNION SELECT request_id FROM Redactions WHERE lines > 100;

-- ? Show the requester name and filing date for topics containing "bids".
-- ? Who filed a request with the word bids in its topic, and when?
SELECT T1.name, T2.date_filed FROM Requesters AS T1 JOIN Requests AS T2 ON T1.requester_id = T2.filed_by WHERE T2.topic LIKE '%bids%';

-- ? For each agency, give its name and the total pages released.
-- ? List the agencies by name with how many pages each has handed out.
SELECT T1.agency_name, sum(T2.pages_released) FROM Agencies AS T1 JOIN Requests AS T2 ON T1.agency_id = T2.agency_id GROUP BY T1.agency_id;

-- ? What is the topic of the earliest request to the Harbour Office?
-- ? What was the first request filed with 'Harbour Office' about?
SELECT T1.topic FROM Requests AS T1 JOIN Agencies AS T2 ON T1.agency_id = T2.agency_id WHERE T2.agency_name = 'Harbour Office' ORDER BY T1.date_filed LIMIT 1;

-- ? Find the names of agencies that granted a request but never denied one.
-- ? Which agencies have granted requests and no denied ones?
SELECT T1.agency_name FROM Agencies AS T1 JOIN Requests AS T2 ON T1.agency_id = T2.agency_id WHERE T2.status = 'Granted' EXCEPT SELECT T1.agency_name FROM Agencies AS T1 JOIN Requests AS T2 ON T1.agency_id = T2.agency_id WHERE T2.status = 'Denied';

-- ? Give the topics and fees of requests that are not denied and have a fee between 10 and 50.
-- ? Apart from denied ones, which requests cost from 10 to 50? Show subject and charge.
SELECT topic, fee FROM Requests WHERE status != 'Denied' AND fee BETWEEN 10 AND 50;

-- ? What are the descriptions of exemptions not used in any redaction?
-- ? Describe the exemptions that were never cited.
SELECT exemption_description FROM Ref_Exemptions WHERE exemption_code NOT IN (SELECT exemption_code FROM Redactions);

-- ? What is the total number of lines redacted in requests filed by Abe Corrin?
-- ? How many lines were withheld from Abe Corrin altogether?
SELECT sum(T1.lines) FROM Redactions AS T1 JOIN Requests AS T2 ON T1.request_id = T2.request_id JOIN Requesters AS T3 ON T2.filed_by = T3.requester_id WHERE T3.name = 'Abe Corrin';

-- ? Show the id and topic of requests with two or more redactions.
-- ? Which requests were redacted at least 2 times? List their ids and subjects.
SELECT T1.request_id, T1.topic FROM Requests AS T1 JOIN Redactions AS T2 ON T1.request_id = T2.request_id GROUP BY T1.request_id HAVING count(*) >= 2;

-- ? List the requester name, agency name and status of all requests, most recent first.
-- ? By descending filing date, show who asked, which agency was asked and the status.
SELECT T1.name, T3.agency_name, T2.status FROM Requesters AS T1 JOIN Requests AS T2 ON T1.requester_id = T2.filed_by JOIN Agencies AS T3 ON T2.agency_id = T3.agency_id ORDER BY T2.date_filed DESC;

-- ? What are the maximum fee and the status, for each status?
-- ? Give the highest charge per request status, followed by that status.
SELECT max(fee), status FROM Requests GROUP BY status;

-- ? Find the names of requesters who never paid a fee above 20.
-- ? Who has no request that cost more than 20?
SELECT name FROM Requesters WHERE requester_id NOT IN (SELECT filed_by FROM Requests WHERE fee > 20);

-- ? Who are the two requesters with the most pages released in total?
-- ? Name the top 2 people by the sum of pages released to them.
SELECT T1.name FROM Requesters AS T1 JOIN Requests AS T2 ON T1.requester_id = T2.filed_by GROUP BY T1.requester_id ORDER BY sum(T2.pages_released) DESC LIMIT 2;

-- ? What is the average of pages found at agencies with more than 3 clerks?
-- ? For requests to bodies having over three clerks, how many pages are found on average?
SELECT avg(T1.pages_found) FROM Requests AS T1 JOIN Agencies AS T2 ON T1.agency_id = T2.agency_id WHERE T2.num_clerks > 3;
