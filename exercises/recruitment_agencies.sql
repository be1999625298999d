CREATE TABLE Recruiters (recruiter_id int PRIMARY KEY, name text, agency text, fee_pct real);
CREATE TABLE Employers (employer_id int PRIMARY KEY, name text, sector text, headcount int);
CREATE TABLE Vacancies (ref text PRIMARY KEY, employer int REFERENCES Employers(employer_id), handler int REFERENCES Recruiters(recruiter_id), title text, min_salary real, max_salary real, is_remote text, date_posted text);
CREATE TABLE Candidates (candidate_id int PRIMARY KEY, name text, email text, yrs_exp int, expected_salary real);
CREATE TABLE Ref_Skills (skill_code text PRIMARY KEY, skill_description text);
CREATE TABLE Candidate_Skills (candidate_id int REFERENCES Candidates(candidate_id), skill_code text REFERENCES Ref_Skills(skill_code), level int);
CREATE TABLE Applications (applicant int REFERENCES Candidates(candidate_id), vacancy text REFERENCES Vacancies(ref), stage text, test_score int);
INSERT INTO Recruiters VALUES (1,'Fay Dorrit','Talentry',15),(2,'Karim Oste','Hirewell',18);
INSERT INTO Employers VALUES (1,'Norbeck','energy',2400),(2,'Plumline','software',60),(3,'Carrow','retail',800);
INSERT INTO Vacancies VALUES ('V1',1,1,'Site Engineer',42000,55000,'F','2023-02-01'),('V2',2,2,'Data Analyst',38000,47000,'T','2023-05-12'),('V3',1,1,'Buyer',30000,36000,'F','2023-06-30');
INSERT INTO Candidates VALUES (1,'Lena Tarr','lt@example.org',9,52000),(2,'Moss Ibe','mi@example.com',2,35000),(3,'Nils Crewe','nc@example.org',15,70000);
INSERT INTO Ref_Skills VALUES ('WD','welding'),('ST','statistics'),('NG','negotiation');
INSERT INTO Candidate_Skills VALUES (1,'WD',4),(1,'ST',2),(2,'ST',5);
INSERT INTO Applications VALUES (1,'V1','hired',88),(1,'V2','rejected',54),(2,'V2','interview',79);

-- ? Which candidates applied to a vacancy of the employer Norbeck? Give names and emails.
-- ? List the name and email address of everybody who wants a job at "Norbeck".
SELECT T1.name, T1.email FROM Candidates AS T1 JOIN Applications AS T2 ON T1.candidate_id = T2.applicant JOIN Vacancies AS T3 ON T2.vacancy = T3.ref JOIN Employers AS T4 ON T3.employer = T4.employer_id WHERE T4.name = 'Norbeck';

-- ? Show the title, minimum salary and maximum salary of remote vacancies.
-- ? For jobs that can be done remotely, what are the title and the min and max salary?
SELECT title, min_salary, max_salary FROM Vacancies WHERE is_remote = 'T';

-- ? Find the names of candidates skilled in both welding and statistics.
-- ? Who knows welding and statistics too?
SELECT T1.name FROM Candidates AS T1 JOIN Candidate_Skills AS T2 ON T1.candidate_id = T2.candidate_id JOIN Ref_Skills AS T3 ON T2.skill_code = T3.skill_code WHERE T3.skill_description = 'welding' INTERSECT SELECT T1.name FROM Candidates AS T1 JOIN Candidate_Skills AS T2 ON T1.candidate_id = T2.candidate_id JOIN Ref_Skills AS T3 ON T2.skill_code = T3.skill_code WHERE T3.skill_description = 'statistics';

-- ? What are the reference and title of the vacancy with the most applications?
-- ? Which job opening attracted the most applicants? List its ref and title.
SELECT T1.ref, T1.title FROM Vacancies AS T1 JOIN Applications AS T2 ON T1.ref = T2.vacancy GROUP BY T1.ref ORDER BY count(*) DESC LIMIT 1;

-- ? List the names and sectors of employers without any vacancy.
-- ? Which companies have no job openings? Show the name and industry.
SELECT name, sector FROM Employers WHERE employer_id NOT IN (SELECT employer FROM Vacancies);

-- ? What is the average minimum salary of vacancies in the energy sector?
-- ? For jobs at energy companies, find the mean of the min salary.
SELECT avg(T2.min_salary) FROM Employers AS T1 JOIN Vacancies AS T2 ON T1.employer_id = T2.employer WHERE T1.sector = 'energy';

-- ? For each recruiter, show the name, agency and number of vacancies handled.
-- ? Give every recruiter's name and agency and how many openings they look after.
SELECT T1.name, T1.agency, count(*) FROM Recruiters AS T1 JOIN Vacancies AS T2 ON T1.recruiter_id = T2.handler GROUP BY T1.recruiter_id;

-- ? Give the candidate names and vacancy titles of applications at the hired stage.
-- ? Who was hired, and for which job title?
SELECT T1.name, T3.title FROM Candidates AS T1 JOIN Applications AS T2 ON T1.candidate_id = T2.applicant JOIN Vacancies AS T3 ON T2.vacancy = T3.ref WHERE T2.stage = 'hired';

-- ? Which candidates have never been rejected? Show the names.
-- ? Find the names of job seekers with no application in the 'rejected' stage.
SELECT name FROM Candidates EXCEPT SELECT T1.name FROM Candidates AS T1 JOIN Applications AS T2 ON T1.candidate_id = T2.applicant WHERE T2.stage = 'rejected';

-- ? Who is the most experienced candidate with the skill statistics? Give the name and expected salary.
-- ? Among people who know statistics, find the name and desired pay of the one with the most years of experience.
SELECT T1.name, T1.expected_salary FROM Candidates AS T1 JOIN Candidate_Skills AS T2 ON T1.candidate_id = T2.candidate_id JOIN Ref_Skills AS T3 ON T2.skill_code = T3.skill_code WHERE T3.skill_description = 'statistics' ORDER BY T1.yrs_exp DESC LIMIT 1;

-- ? What is the title of the vacancy with the largest difference between max salary and min salary?
-- ? Which job has the widest gap from its maximum to its minimum salary?
SELECT title FROM Vacancies ORDER BY max_salary - min_salary DESC LIMIT 1;

-- ? Show each skill code and the number of candidates who have it.
-- ? For every skill code, how many people list that skill?
SELECT skill_code, count(*) FROM Candidate_Skills GROUP BY skill_code;

-- ? Return the descriptions of skills that no candidate has.
-- ? Which skills does nobody possess? Give the description.
SELECT skill_description FROM Ref_Skills WHERE skill_code NOT IN (SELECT skill_code FROM Candidate_Skills);

-- ? List the distinct employer names whose vacancies are handled by the agency Talentry.
-- ? For which different companies do recruiters of "Talentry" work?
SELECT DISTINCT T1.name FROM Employers AS T1 JOIN Vacancies AS T2 ON T1.employer_id = T2.employer JOIN Recruiters AS T3 ON T2.handler = T3.recruiter_id WHERE T3.agency = 'Talentry';

-- ? Find the names of candidates who applied to a vacancy whose max salary is below their expected salary.
-- ? Who expects more pay than the maximum salary of a job they applied for?
SELECT T1.name FROM Candidates AS T1 JOIN Applications AS T2 ON T1.candidate_id = T2.applicant JOIN Vacancies AS T3 ON T2.vacancy = T3.ref WHERE T3.max_salary < T1.expected_salary;

-- ? How many applications were made to remote vacancies?
-- ? Count the times somebody applied for a job that is remote.
SELECT count(*) FROM Vacancies AS T1 JOIN Applications AS T2 ON T1.ref = T2.vacancy WHERE T1.is_remote = 'T';

-- ? What are the ids and names of candidates with at least 2 skills?
-- ? Who has two or more skills? Give the id and the name.
SELECT T1.candidate_id, T1.name FROM Candidates AS T1 JOIN Candidate_Skills AS T2 ON T1.candidate_id = T2.candidate_id GROUP BY T1.candidate_id HAVING count(*) >= 2;

-- ? Give the employer name, title and date posted of the newest vacancy.
-- ? Which company posted a job most recently, what is the job and when was it posted?
SELECT T1.name, T2.title, T2.date_posted FROM Employers AS T1 JOIN Vacancies AS T2 ON T1.employer_id = T2.employer ORDER BY T2.date_posted DESC LIMIT 1;

-- ? Show the names of candidates expecting more than the average of those with over 5 years of experience.
-- ? Whose expected salary is above the mean expected salary of people with more than 5 years' experience?
SELECT name FROM Candidates WHERE expected_salary > (SELECT avg(expected_salary) FROM Candidates WHERE yrs_exp > 5);

-- ? For each vacancy, list the title and the highest test score.
-- ? What is the title of each job with applications and the best result an applicant got on the test?
SELECT T1.title, max(T2.test_score) FROM Vacancies AS T1 JOIN Applications AS T2 ON T1.ref = T2.vacancy GROUP BY T1.ref;

-- ? Which employers have a headcount under 100 or more than one vacancy?
-- ? Name the companies that either employ fewer than 100 people or have over 1 opening.
SELECT name FROM Employers WHERE headcount < 100 UNION SELECT T1.name FROM Employers AS T1 JOIN Vacancies AS T2 ON T1.employer_id = T2.employer GROUP BY T1.employer_id HAVING count(*) > 1;

-- ? What is the average years of experience of candidates who made no application?
-- ? How experienced on average are the people that have not applied anywhere?
SELECT avg(yrs_exp) FROM Candidates WHERE candidate_id NOT IN (SELECT applicant FROM Applications);

-- ? Who handles the vacancies with Engineer in the title? Give the recruiter's name and fee percentage.
-- ? List the name and fee of recruiters responsible for a job whose title contains 'Engineer'.
SELECT T1.name, T1.fee_pct FROM Recruiters AS T1 JOIN Vacancies AS T2 ON T1.recruiter_id = T2.handler WHERE T2.title LIKE '%Engineer%';

-- ? Which agency has the most applications at the hired stage?
-- ? Find the agency whose recruiters got the most people hired.
SELECT T1.agency FROM Recruiters AS T1 JOIN Vacancies AS T2 ON T1.recruiter_id = T2.handler JOIN Applications AS T3 ON T2.ref = T3.vacancy WHERE T3.stage = 'hired' GROUP BY T1.agency ORDER BY count(*) DESC LIMIT 1;

-- ? List the skill descriptions and levels of Lena Tarr from the highest level down.
-- ? What can "Lena Tarr" do and at what level? Sort by level in descending order.
SELECT T3.skill_description, T2.level FROM Candidates AS T1 JOIN Candidate_Skills AS T2 ON T1.candidate_id = T2.candidate_id JOIN Ref_Skills AS T3 ON T2.skill_code = T3.skill_code WHERE T1.name = 'Lena Tarr' ORDER BY T2.level DESC;

-- ? How many vacancies have an average test score below 70?
-- ? Count the jobs whose applicants scored under 70 on average.
SELECT count(*) FROM (SELECT vacancy FROM Applications GROUP BY vacancy HAVING avg(test_score) < 70);

-- ? Give the email, name and years of experience of candidates expecting no more than 52000.
-- ? For people who ask for a salary of at most 52000, show the email address, name and experience.
SELECT email, name, yrs_exp FROM Candidates WHERE expected_salary <= 52000;

-- ? What are the references of vacancies that nobody applied to?
-- ? List the ref of each job with no applications.
SELECT ref FROM Vacancies EXCEPT SELECT vacancy FROM Applications;

-- ? Find the names of candidates at the interview or hired stage with a test score above 75.
-- ? Who scored over 75 in an application whose stage is either interview or hired?
SELECT T1.name FROM Candidates AS T1 JOIN Applications AS T2 ON T1.candidate_id = T2.applicant WHERE (T2.stage = 'interview' OR T2.stage = 'hired') AND T2.test_score > 75;

-- ? Count the different applicants for each sector, and give the sector.
-- ? How many distinct people applied for jobs per employer sector?
SELECT count(DISTINCT T3.applicant), T1.sector FROM Employers AS T1 JOIN Vacancies AS T2 ON T1.employer_id = T2.employer JOIN Applications AS T3 ON T2.ref = T3.vacancy GROUP BY T1.sector;

-- ? Which candidates have skills but have made no application? Give their ids.
-- ? Show the ids of people with some skill on record who never applied for a job.
SELECT candidate_id FROM Candidate_Skills EXCEPT SELECT applicant FROM Applications;

-- ? What are the vacancy title, employer name and recruiter name of vacancies with a min salary of at least 38000?
-- ? For jobs whose minimum salary is 38000 or more, list the title, the company and who handles it.
SELECT T2.title, T1.name, T3.name FROM Employers AS T1 JOIN Vacancies AS T2 ON T1.employer_id = T2.employer JOIN Recruiters AS T3 ON T2.handler = T3.recruiter_id WHERE T2.min_salary >= 38000;
